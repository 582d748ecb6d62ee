// Delete the nodes of the table $kind that only $load gave. The others that it described get the nulls in $blank
// and lose their ties, until the other loads' rows are written again.
MATCH (node:Lab|Output|Paper|Demand|Submission|Reviewer) WHERE $load IN node.loads
  AND CASE $kind WHEN 'labs' THEN node:Lab WHEN 'demands' THEN node:Demand WHEN 'submissions' THEN node:Submission
      WHEN 'reviewers' THEN node:Reviewer ELSE node:Output OR node:Paper END
FOREACH (old IN [(node)<-[old:MEMBER_OF|WROTE|PRODUCED]-() | old] + [(node)-[old:PART_OF]->() | old] | DELETE old)
WITH node WHERE node.digest IS NULL
FOREACH (neighbour IN [(node)-[:CITES]-(neighbour) | neighbour] | SET neighbour.stale = true)
// A patent's family is made anew from the documents that remain.
WITH node, node.loads = [$load] OR node.from_export IS NOT NULL AS goes
FOREACH (_ IN CASE WHEN goes THEN [] ELSE [1] END | SET node += $blank)
FOREACH (_ IN CASE WHEN NOT goes AND node:Lab THEN [1] ELSE [] END | SET node.name = node.id, node.placeholder = true)
WITH node WHERE goes
DETACH DELETE node
