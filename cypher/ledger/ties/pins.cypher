// The pairs that are pinned or forbidden at $conference.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[word:PINNED|FORBIDDEN]->(submission)
RETURN [submission.id, reviewer.id] AS key, toLower(type(word)) AS value
ORDER BY key
