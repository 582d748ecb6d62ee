// What they review
// The submissions ASSIGNED to $person in each conference's latest run, and the terms that they share.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH (person)<-[:IS]-(reviewer:Reviewer)-[:SERVES_ON]->(conference:Conference)
MATCH (reviewer)-[assigned:ASSIGNED {run: conference.runs}]->(submission:Submission)
RETURN conference.name AS conference, submission.id AS paper, submission.title AS title,
       assigned.score AS score, assigned.terms AS terms
ORDER BY score DESC, conference, paper
