// The pairs that are pinned or forbidden at $conference, each with the latest run that there was at the time.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[word:PINNED|FORBIDDEN]->(paper)
RETURN paper.id AS paper, reviewer.id AS reviewer, word:PINNED AS pinned, coalesce(word.after_run, 0) AS after_run
ORDER BY toIntegerOrNull(paper), paper, reviewer
