// What the rules last found at $conference, with a row for each reviewer. A waived finding gives no digest.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)
RETURN COLLECT {
  MATCH (reviewer)-[conflict:CONFLICTS_WITH|CLEARED]->() WHERE conflict.rule <> 'declared'
  RETURN [elementId(conflict), conflict.rule, CASE WHEN conflict:CONFLICTS_WITH THEN conflict.digest END]
} AS findings
