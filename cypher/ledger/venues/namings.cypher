// What the sources call the venue with this $id.
MATCH (venue:Venue {id: $id})
RETURN coalesce(venue.namings, []) AS namings
