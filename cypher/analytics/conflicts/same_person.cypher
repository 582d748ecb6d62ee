// Give each listing at $conference the conflicts of the others that are, or may be, the same person.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[:SAME_AS*0..2]-(listing)
MATCH (listing)-[doubts:NAMESAKE_OF*0..1]-(other)-[conflict:CONFLICTS_WITH]->(submission)
WHERE NOT (reviewer)-[:CONFLICTS_WITH]->(submission)
WITH reviewer, submission, max([
  size(doubts) = 0 AND coalesce(conflict.certain, true),
  'listed as ' + other.id + ': ' + coalesce(conflict.reason, 'declared')
]) AS best
CREATE (reviewer)-[:CONFLICTS_WITH {
  rule: 'same_person', certain: best[0], reason: CASE WHEN best[0] THEN 'also ' ELSE 'perhaps also ' END + best[1]
}]->(submission)
