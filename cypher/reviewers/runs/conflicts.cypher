// The conflicts at $conference of the pairs that are pinned, or that any run has made.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[:ASSIGNED|PINNED]->(paper)
WITH DISTINCT reviewer, paper
MATCH (reviewer)-[conflict:CONFLICTS_WITH]->(paper)
RETURN paper.id AS paper, reviewer.id AS reviewer, conflict.reason AS reason, conflict.notice AS notice
ORDER BY reason DESC
