// The nodes with the element ids in $rows, with their keys and the values of $properties.
UNWIND $rows AS element
MATCH (node) WHERE elementId(node) = element
RETURN element, labels(node) AS labels, [name IN $properties | node[name]] AS values,
       CASE WHEN node:Submission|Reviewer|Run THEN node.conference + '/' + coalesce(node.id, node.number)
            ELSE toString(coalesce(node.id, node.name, element)) END AS id
