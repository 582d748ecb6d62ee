// The institutions with $text as an id or as their name, with this $ror id, or with a name that has this $key.
// $loose_key is that key with its words in any order. $search has the text and the key, each in double quotes.
CALL () {
  MATCH (place:Institution {id: $text}) RETURN place
  UNION
  MATCH (place:Institution {name: $text}) RETURN place
  UNION
  MATCH (place:Institution {ror: $ror}) RETURN place
  UNION
  MATCH (place:Institution {key: $loose_key}) RETURN place
  UNION
  CALL db.index.fulltext.queryNodes('known_keys', $search) YIELD node AS place
  WHERE place:Institution AND ($text IN place.other_ids OR $text IN place.former_ids OR $key IN place.keys)
  RETURN place
}
RETURN place.id AS id, place.name AS name, place.country AS detail
ORDER BY id
