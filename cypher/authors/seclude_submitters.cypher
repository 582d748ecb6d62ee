// Give each conference its own node for one who is known only by the ORCID on a submission.
MATCH (author:Author)-[wrote:WROTE]->(submission)
WHERE author.id = 'orcid:' + author.orcid AND NOT (author)-[:AUTHORED|MEMBER_OF|INVENTED]->()
MERGE (own:Author {id: 'submitter:' + submission.conference + ':' + author.orcid})
ON CREATE SET own += author {.name, .name_key, .loads}
CREATE (own)-[kept:WROTE]->(submission) SET kept = properties(wrote)
WITH DISTINCT author, own, submission.conference AS conference
CALL (author, own, conference) {
  MATCH (reviewer {conference: conference})-[link:IS|MAY_BE]->(author)
  CREATE (reviewer)-[kept:$(type(link))]->(own) SET kept = properties(link)
}
WITH DISTINCT author
DETACH DELETE author
