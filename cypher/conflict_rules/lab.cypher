// Reviewers of $conference who are in a lab with an author of a submission. An inferred group is no lab.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[link:IS|MAY_BE]->(person)
MATCH (person)-[:MEMBER_OF]->(lab:Lab WHERE lab.inferred IS NULL)<-[:MEMBER_OF]-(:Author)-[wrote:WROTE|MAY_HAVE_WRITTEN]->(submission)
WHERE submission.conference = $conference
WITH reviewer, submission, max([type(link) = 'IS' AND type(wrote) = 'WROTE', lab.name, wrote.name]) AS best
RETURN submission.id AS paper, reviewer.id AS reviewer, best[0] AS certain, best[1] AS institution,
       best[2] AS author, ['conflicts.lab', {lab: best[1], author: best[2]}] AS reason
