// The declared conflicts of $conference that name a submission or a reviewer that it lacks.
MATCH (:Conference {name: $conference})<-[:WAITS_AT]-(waiting)
RETURN DISTINCT waiting.paper AS paper, waiting.reviewer AS reviewer
ORDER BY paper, reviewer
