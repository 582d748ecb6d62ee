// What they review
// The submissions ASSIGNED to $person in each conference's latest runs, and the terms that they share.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH (person)<-[:IS]-(reviewer:Reviewer)-[:SERVES_ON]->(conference:Conference)
MATCH (reviewer)-[assigned:ASSIGNED]->(submission:Submission)
WHERE assigned.run IN coalesce(conference.latest_runs, [conference.runs])
RETURN conference.name AS conference, submission.id AS paper, submission.title AS title,
       assigned.score AS score, assigned.terms AS terms
ORDER BY score DESC, conference, paper
