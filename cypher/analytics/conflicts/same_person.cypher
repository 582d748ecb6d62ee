// The conflicts that each listing at $conference lacks, and another has who is, or may be, the same person.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[:SAME_AS*0..2]-(listing)
MATCH (listing)-[doubts:NAMESAKE_OF*0..1]-(other) WHERE other <> reviewer
// Few have another listing, so only their conflicts are read.
WITH DISTINCT reviewer, other, size(doubts) = 0 AS same
// Asking for the tie instead would read the reviewer's conflicts again for each of the other's.
WITH *, COLLECT { MATCH (reviewer)-[:CONFLICTS_WITH]->(barred) RETURN barred } AS barred
MATCH (other)-[conflict:CONFLICTS_WITH]->(submission) WHERE NOT submission IN barred
WITH reviewer, submission, max([
  same AND coalesce(conflict.certain, true),
  other.id + ': ' + coalesce(conflict.reason, 'declared'), other.id, conflict.reason, conflict.notice
]) AS best
RETURN submission.id AS paper, reviewer.id AS reviewer, best[0] AS certain, best[2] AS listing,
       best[3] AS reason, best[4] AS notice
