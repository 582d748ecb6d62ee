// The nodes with one of these $labels that may be the same as another. `pairs` are those of two authors' papers.
MATCH (one)-[doubt:MAY_DUPLICATE]->(other) WHERE any(label IN labels(one) WHERE label IN $labels)
RETURN CASE WHEN one:Paper THEN 'paper' ELSE 'author' END AS kind, one.id AS id, coalesce(one.title, one.name) AS name,
       other.id AS other_id, coalesce(other.title, other.name) AS other_name, doubt.reason AS reason,
       doubt.grounds AS grounds, COUNT { (one)-[:AUTHORED]->() } * COUNT { (other)-[:AUTHORED]->() } AS pairs
