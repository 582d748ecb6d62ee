// Take $load from up to 20,000 nodes, and count them.
MATCH (node) WHERE $load IN node.loads
WITH node LIMIT 20000
SET node.loads = [each IN node.loads WHERE each <> $load]
RETURN count(node) AS nodes
