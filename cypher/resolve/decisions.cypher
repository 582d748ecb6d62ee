// The user's merges and splits, oldest first. Those of an earlier release have a summary, and no action or ids.
MATCH (decision:Decision)
RETURN decision.number AS number, decision.kind AS kind, decision.action AS action, coalesce(decision.ids, []) AS ids,
       decision.summary AS summary, decision.made AS made,
       decision.papers AS papers, decision.anchors AS anchors, decision.labels AS labels
ORDER BY number
