// The user's merges and splits, oldest first.
MATCH (decision:Decision)
RETURN decision.number AS number, decision.kind AS kind, decision.summary AS summary, decision.made AS made,
       decision.papers AS papers, decision.anchors AS anchors, decision.labels AS labels
ORDER BY number
