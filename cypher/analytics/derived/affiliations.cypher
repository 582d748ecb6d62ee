// Derive AFFILIATED_WITH from the published bylines of the authors with the ids in $rows.
UNWIND $rows AS id
MATCH (author:Author {id: id})
FOREACH (old IN [(author)-[old:AFFILIATED_WITH]->() | old] | DELETE old)
WITH author
MATCH (author)-[byline:AUTHORED]->(paper:Paper&!Uncounted)
UNWIND byline.institutions AS key
WITH author, key, count(paper) AS papers, min(paper.year) AS first_year, max(paper.year) AS last_year
MATCH (institution:Institution {id: key})
CREATE (author)-[:AFFILIATED_WITH {papers: papers, first_year: first_year, last_year: last_year}]->(institution)
