// One node that has none of the $labels, if there is any.
MATCH (node) WHERE none(label IN labels(node) WHERE label IN $labels)
RETURN labels(node) AS labels LIMIT 1
