// Give the venues with the ids in $rows the loads of their papers and listings. The ids in $revived are in use.
UNWIND $rows AS id
MATCH (venue:Venue {id: id})
WITH venue, [key IN venue.former_ids WHERE NOT key IN $revived] AS former
SET venue.former_ids = CASE WHEN size(former) > 0 THEN former END,
    venue.loads = COLLECT { MATCH (venue)-[:PUBLISHED_IN|LISTED_AS]-(source) UNWIND source.loads AS load RETURN DISTINCT load }
