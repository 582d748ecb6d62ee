// The labels on the committee of $conference, and how many people have each, the commonest first.
MATCH (listing:Reviewer WHERE listing.withdrawn IS NULL)-[:SERVES_ON]->(:Conference {name: $conference})
MATCH (listing)-[:SAME_AS*0..1]->(person WHERE NOT (person)-[:SAME_AS]->())
UNWIND listing.labels AS label
RETURN toLower(label) AS name, count(DISTINCT person) AS members
ORDER BY members DESC, name
