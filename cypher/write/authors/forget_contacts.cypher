// Take from the authors with the ids in $rows an address or ORCID that none of their papers gives. Unless
// $members, a lab's list of members counts as giving them.
WITH COLLECT { MATCH (rows:Rows {kind: 'labs'}) WHERE NOT $members RETURN toLower(rows.data) } AS lists
UNWIND $rows AS id
MATCH (author:Author {id: id})
WITH author, lists, EXISTS { (author)-[:MEMBER_OF]->() } AS listed,
     COLLECT {
       MATCH (author)-[byline:AUTHORED]->()
       UNWIND [byline.email, byline.orcid, byline.given_id] + coalesce(byline.other_ids, []) AS value
       RETURN DISTINCT toLower(coalesce(value, ''))
     } AS told
WITH author, [value IN [author.email, author.orcid] WHERE value IS NOT NULL
              AND none(given IN told WHERE given CONTAINS toLower(value))
              AND NOT (listed AND any(list IN lists WHERE list CONTAINS toLower(value)))] AS untold
WHERE size(untold) > 0
SET author.keys = [key IN author.keys WHERE NOT key IN untold],
    author.email = CASE WHEN author.email IN untold THEN null ELSE author.email END,
    author.orcid = CASE WHEN author.orcid IN untold THEN null ELSE author.orcid END
