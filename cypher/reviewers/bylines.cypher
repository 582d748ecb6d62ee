// The members of $conference who wrote together, in any year: their ids, for each paper or submission to it.
// As for conflicts, an author who may be the member counts.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(member:Reviewer)-[:IS|MAY_BE]->()-[:AUTHORED|WROTE]->(work)
WHERE NOT work:Submission OR (work.conference = $conference AND work.withdrawn IS NULL)
WITH DISTINCT work, member.id AS id ORDER BY id
WITH work, collect(id) AS members WHERE size(members) > 1
RETURN DISTINCT members
