// Their collaborators
// The 12 who share the most papers with $person, and where they work now. Double-click a node to walk on.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH (person)-[tie:COAUTHORED]-(collaborator:Author)
WITH person, tie, collaborator ORDER BY tie.papers DESC, collaborator.id LIMIT 12
OPTIONAL MATCH (collaborator)-[post:AFFILIATED_WITH]->(institution:Institution)
WHERE post.last_year = collaborator.last_year
RETURN person, tie, collaborator, post, institution
