// Reviewers of $conference who are in a lab with an author of a submission. An inferred group is no lab.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[link:IS|MAY_BE]->(person)
MATCH (person)-[ours:MEMBER_OF]->(lab:Lab WHERE lab.inferred IS NULL)<-[theirs:MEMBER_OF]-(author:Author)
MATCH (author)-[wrote:WROTE|MAY_HAVE_WRITTEN]->(submission) WHERE submission.conference = $conference
WITH *, all(tie IN [link, ours, theirs, wrote] WHERE coalesce(tie.certain, true)) AS certain
WITH reviewer, submission, max([certain, lab.name, wrote.name]) AS best
RETURN submission.id AS paper, reviewer.id AS reviewer, best[0] AS certain, best[1] AS institution,
       best[2] AS author, ['conflicts.lab', {lab: best[1], author: best[2]}] AS reason
