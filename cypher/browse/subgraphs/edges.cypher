// The relationships with one of $types between nodes with one of $labels, with the values of $properties.
MATCH (source)-[edge]->(target)
WHERE type(edge) IN $types AND all(node IN [source, target] WHERE any(label IN labels(node) WHERE label IN $labels))
RETURN elementId(source) AS source, type(edge) AS type, elementId(target) AS target,
       [name IN $properties | edge[name]] AS values
