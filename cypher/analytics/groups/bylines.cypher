// The bylines of the graph's last $years years, without papers of over $longest_byline authors.
// An author who is in a loaded lab needs no group.
MATCH (dated:Paper&!Uncounted) WHERE (dated)<-[:AUTHORED]-()
WITH max(dated.year) - $years AS before
MATCH (paper:Paper&!Uncounted) WHERE paper.year > before AND COUNT { (paper)<-[:AUTHORED]-() } <= $longest_byline
MATCH (author:Author)-[byline:AUTHORED]->(paper)
WHERE NOT EXISTS { (author)-[:MEMBER_OF]->(lab WHERE lab.inferred IS NULL) }
UNWIND byline.institutions AS institution
RETURN paper.id AS paper, paper.year AS year, author.id AS author, institution
