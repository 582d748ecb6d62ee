// Store a $decision: {kind, action, ids, papers, anchors, labels}. Each anchor on those papers gets one of the labels.
OPTIONAL MATCH (earlier:Decision)
WITH coalesce(max(earlier.number), 0) + 1 AS number
CREATE (decision:Ledger:Decision {number: number, made: toString(date())})
SET decision += $decision
