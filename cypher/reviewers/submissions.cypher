// The submissions to $conference that have not been withdrawn.
MATCH (submission:Submission)-[:SUBMITTED_TO]->(:Conference {name: $conference})
WHERE submission.withdrawn IS NULL
RETURN submission.id AS id, submission.title AS title, submission.abstract AS abstract,
       submission.areas AS keywords, submission.reviews_needed AS reviews_needed, submission.track AS track,
       EXISTS { (submission)<-[:WROTE]-() } AS has_authors
ORDER BY id
