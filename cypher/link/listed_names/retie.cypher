// Tie names on submissions and labs' lists to the authors whom the evidence shows.
// $rows: {tie, author: {id, name, name_key, keys}, certain, apart}
UNWIND $rows AS row
MATCH (old:Author)-[tie]->(team) WHERE elementId(tie) = row.tie
SET tie.certain = row.certain, tie.apart = CASE WHEN row.apart THEN true END
WITH row, old, tie, team WHERE old.id <> row.author.id
MERGE (author:Author {id: row.author.id})
ON CREATE SET author = row.author
SET author.loads = COLLECT { UNWIND coalesce(author.loads, []) + coalesce(team.loads, []) AS load RETURN DISTINCT load }
CREATE (author)-[moved:$(type(tie))]->(team)
SET moved = properties(tie)
DELETE tie
// What a list of members said of someone goes with the name.
WITH old, author, moved WHERE moved:MEMBER_OF
SET author.email = coalesce(author.email, moved.email), author.orcid = coalesce(author.orcid, moved.orcid)
SET old.email = CASE WHEN old.email = moved.email AND NOT (old)-[:AUTHORED|MEMBER_OF {email: moved.email}]->() THEN null ELSE old.email END,
    old.orcid = CASE WHEN old.orcid = moved.orcid AND NOT (old)-[:AUTHORED|MEMBER_OF {orcid: moved.orcid}]->() THEN null ELSE old.orcid END
