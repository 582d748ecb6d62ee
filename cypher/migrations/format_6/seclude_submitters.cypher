// Give each conference its own node for one who is known only by the ORCID on a submission.
MATCH (author:Author)-[wrote:WROTE]->(submission)
WHERE author.id = 'orcid:' + author.orcid AND NOT (author)-[:AUTHORED|MEMBER_OF|INVENTED]->()
WITH author, submission.conference AS conference, collect(wrote) AS bylines
CREATE (own:Author {id: 'submitter:' + randomUUID()})
SET own += author {.name, .name_key, .loads}
WITH author, own, conference, bylines
CALL (own, bylines) {
  UNWIND bylines AS wrote
  WITH wrote, endNode(wrote) AS submission
  CREATE (own)-[kept:WROTE]->(submission) SET kept = properties(wrote)
}
CALL (author, own, conference) {
  MATCH (reviewer {conference: conference})-[link:IS|MAY_BE]->(author)
  CREATE (reviewer)-[kept:$(type(link))]->(own) SET kept = properties(link)
}
WITH DISTINCT author
DETACH DELETE author
