// Make $load the only load of the venues with the ids in $rows.
UNWIND $rows AS id
MATCH (venue:Venue {id: id})
SET venue.loads = [$load]
