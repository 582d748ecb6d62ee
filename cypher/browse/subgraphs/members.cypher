// The nodes with one of $labels, but for retracted papers and notices.
MATCH (node:!Uncounted) WHERE any(label IN labels(node) WHERE label IN $labels)
RETURN elementId(node) AS id
