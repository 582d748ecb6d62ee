// How many assignments and outcomes rest on nodes that only $load gave, and are not from that load.
// $own: [demand, lab] for each of its outcomes
MATCH (node:Submission|Reviewer|Lab|Demand)-[work:ASSIGNED|OUTCOME]-() WHERE node.loads = [$load]
  AND NOT (work:OUTCOME AND [startNode(work).id, endNode(work).id] IN $own)
RETURN count(DISTINCT work) AS work
