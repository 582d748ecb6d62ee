// As reviewers/citations, for the archived papers of $conference. $cited maps a work's ids to [submission, reference].
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[link:IS]->(author:ArchivedAuthor)
WITH *, COLLECT { MATCH (reviewer)-[:SAME_AS*0..2]-(listing) UNWIND listing.left_out AS id RETURN id } AS left_out
MATCH (author)-[:AUTHORED]->(own) WHERE NOT own.id IN link.skipped + left_out
WITH reviewer, own, [own.id, coalesce(own.doi, own.id)] AS ids
UNWIND ids + coalesce(own.reference_keys, []) AS key
UNWIND $cited[key] AS citation
WITH reviewer, citation, max(key IN ids) AS wrote
RETURN citation[0] AS paper, reviewer.id AS reviewer, sum(toInteger(wrote)) AS cited, sum(toInteger(NOT wrote)) AS shared
