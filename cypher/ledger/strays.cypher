// The labs or demands, by $label, that a user described and that no entry of the ledger gave.
MATCH (node:Lab|Demand)
WHERE $label IN labels(node) AND node.loads IS NULL AND node.inferred IS NULL AND node.placeholder IS NULL
RETURN node.id AS id
