// Labs' members and submissions' authors. $rows: {id, name, name_key, keys, orcid, email}
// The bylines of an author who has papers decide their name.
UNWIND $rows AS row
MERGE (author:Author {id: row.id})
SET author += CASE WHEN EXISTS { (author)-[:AUTHORED]->() } THEN row {.orcid, .email} ELSE row END
