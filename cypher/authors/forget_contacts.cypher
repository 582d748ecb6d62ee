// Take from the authors with the ids in $rows an address or ORCID that none of their papers gives. Unless
// $members, a lab's list of members counts as giving them.
UNWIND $rows AS id
MATCH (author:Author {id: id})
WITH author, [(author)-[byline:AUTHORED]->() | byline] AS bylines,
     COLLECT { MATCH (rows:Rows {kind: 'labs'}) WHERE NOT $members AND (author)-[:MEMBER_OF]->() RETURN toLower(rows.data) } AS lists
WITH author, [value IN [author.email, author.orcid] WHERE value IS NOT NULL
              AND none(byline IN bylines WHERE toLower(value) IN [toLower(coalesce(byline.email, '')), toLower(coalesce(byline.orcid, ''))])
              AND none(list IN lists WHERE list CONTAINS toLower(value))] AS untold
WHERE size(untold) > 0
SET author.keys = [key IN author.keys WHERE NOT key IN untold],
    author.email = CASE WHEN author.email IN untold THEN null ELSE author.email END,
    author.orcid = CASE WHEN author.orcid IN untold THEN null ELSE author.orcid END
