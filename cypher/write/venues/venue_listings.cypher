// The listings of the venues with the given $ids.
UNWIND $ids AS id
MATCH (venue:Venue {id: id})
RETURN id, [(venue)-[:LISTED_AS]->(listing) | properties(listing)] AS listings
