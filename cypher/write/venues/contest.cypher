// Mark the venues with the ids in $rows, since one of their names may be another's. The load's end settles that.
UNWIND $rows AS id
MATCH (venue:Venue {id: id})
SET venue.contested = true
