// The waivers at $conference, each with its pair's conflicts as [reason, notice].
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[waiver:WAIVED]->(submission)
WITH *, COLLECT {
  MATCH (reviewer)-[:SAME_AS*0..2]-()-[conflict:CONFLICTS_WITH|CLEARED]->(submission)
  RETURN conflict ORDER BY conflict.rule, conflict.reason
} AS conflicts
RETURN submission.id AS paper, reviewer.id AS reviewer, reviewer.name AS reviewer_name, submission.title AS title,
       waiver.reason AS reason, waiver.by AS by, waiver.made AS made,
       [conflict IN conflicts WHERE conflict:CLEARED | [conflict.reason, conflict.notice]] AS cleared,
       [conflict IN conflicts WHERE conflict:CONFLICTS_WITH | [conflict.reason, conflict.notice]] AS remaining
ORDER BY toIntegerOrNull(paper), paper, reviewer
