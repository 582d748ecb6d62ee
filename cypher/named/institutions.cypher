// The institutions with $text as an id or as their name, with this $ror id, or with a name that has this $key.
// $loose_key is that key with its words in any order.
MATCH (place:Institution)
WHERE $text IN [place.id, place.name] + coalesce(place.other_ids, []) OR place.ror = $ror
   OR $key IN place.keys OR place.key = $loose_key
RETURN place.id AS id, place.name AS name, place.country AS detail
ORDER BY id
