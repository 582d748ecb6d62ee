// The nodes with $label that one of the $searches finds. A search is a list of keys, each in double quotes.
UNWIND $searches AS search
CALL db.index.fulltext.queryNodes('known_keys', search) YIELD node
WITH DISTINCT node WHERE $label IN labels(node)
RETURN node.id AS id, coalesce(node.other_ids, []) + coalesce(node.former_ids, []) AS ids
