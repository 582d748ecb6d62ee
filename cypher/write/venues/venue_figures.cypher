// $rows: {id, values}. A type that no listing states stays as the venue's name suggested.
UNWIND $rows AS row
MATCH (venue:Venue {id: row.id})
WITH venue, row.values AS values
SET venue += values {.*, type: coalesce(values.type, venue.type)}
