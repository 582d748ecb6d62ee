// The pairs that are pinned or forbidden at $conference.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[word:PINNED|FORBIDDEN]->(submission)
RETURN submission.id AS paper, reviewer.id AS reviewer, toLower(type(word)) AS decision
ORDER BY paper, reviewer
