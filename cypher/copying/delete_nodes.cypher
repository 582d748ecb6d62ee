// Delete up to $limit nodes, but not the one whose element id is $kept.
MATCH (node) WHERE elementId(node) <> $kept
WITH node LIMIT $limit
DETACH DELETE node
RETURN count(*) AS deleted
