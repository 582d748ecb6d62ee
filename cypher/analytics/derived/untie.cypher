// Mark the authors with the ids in $rows and remove their COAUTHORED. Their co-authors must be counted again.
UNWIND $rows AS id
MATCH (author:Author {id: id})
SET author.stale = true
WITH author
MATCH (author)-[old:COAUTHORED]-(other)
WITH collect(DISTINCT old) AS ties, collect(DISTINCT other) AS others
FOREACH (old IN ties | DELETE old)
FOREACH (other IN others | SET other.stale_ties = true)
