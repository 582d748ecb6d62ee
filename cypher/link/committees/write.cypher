// Replace the links of $conference.
// $reviewers: {reviewer, status, on_hold, same_as, namesakes, sure, possible, known_at}. $bylines: {paper, name, possible, known_at}
// `sure` lists {id, certain}, and `known_at` the keys of the institutions where that person is known to be.
MATCH (conference:Conference {name: $conference})
FOREACH (old IN [(conference)<-[:SERVES_ON]-()-[old:IS|MAY_BE|SAME_AS|NAMESAKE_OF]->() | old]
              + [(conference)<-[:SUBMITTED_TO]-()<-[old:MAY_HAVE_WRITTEN]-() | old] | DELETE old)
WITH conference
CALL () {
  UNWIND $reviewers AS row
  MATCH (reviewer:Reviewer {conference: $conference, id: row.reviewer})
  SET reviewer.link_status = row.status, reviewer.on_hold = row.on_hold
  WITH row, reviewer
  CALL (row, reviewer) {
    UNWIND row.sure AS link
    MATCH (author:Author {id: link.id})
    CREATE (reviewer)-[:IS {basis: row.basis, certain: link.certain, known_at: row.known_at}]->(author)
  }
  CALL (row, reviewer) {
    UNWIND row.possible AS id
    MATCH (author:Author {id: id}) CREATE (reviewer)-[:MAY_BE {certain: false, known_at: row.known_at}]->(author)
  }
  CALL (row, reviewer) {
    UNWIND row.namesakes AS id
    MATCH (other:Reviewer {conference: $conference, id: id}) CREATE (reviewer)-[:NAMESAKE_OF]->(other)
  }
  MATCH (kept:Reviewer {conference: $conference, id: row.same_as})
  CREATE (reviewer)-[:SAME_AS]->(kept)
}
UNWIND $bylines AS row
MATCH (submission:Submission {conference: $conference, id: row.paper})
UNWIND row.possible AS id
MATCH (author:Author {id: id})
CREATE (author)-[:MAY_HAVE_WRITTEN {name: row.name, certain: false, known_at: row.known_at}]->(submission)
