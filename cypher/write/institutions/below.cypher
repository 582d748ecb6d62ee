// The institutions with these $ids and all their parts, and whether a table or ROR lists each.
UNWIND $ids AS id
MATCH (:Institution {id: id})<-[:PART_OF*0..5]-(part:Institution)
RETURN DISTINCT part.id AS id, part.listings IS NOT NULL OR part.ror IS NOT NULL AS listed
