// The declared conflicts of $conference, with those that wait for their submission or reviewer.
CALL () {
  MATCH (reviewer:Reviewer {conference: $conference})-[conflict:CONFLICTS_WITH|CLEARED {rule: 'declared'}]->(submission)
  RETURN {paper: submission.id, reviewer: reviewer.id, reason: conflict.reason} AS row
  UNION
  MATCH (:Conference {name: $conference})<-[:WAITS_AT]-(waiting)
  RETURN waiting {.paper, .reviewer, .reason} AS row
}
RETURN row ORDER BY row.paper, row.reviewer, row.reason
