// Take ids and addresses from authors. $rows: {id, keys}
UNWIND $rows AS row
MATCH (author:Author {id: row.id})
SET author.keys = [key IN author.keys WHERE NOT key IN row.keys],
    author.former_ids = [key IN author.former_ids WHERE NOT key IN row.keys],
    author.email = CASE WHEN author.email IN row.keys THEN null ELSE author.email END,
    author.orcid = CASE WHEN author.orcid IN row.keys THEN null ELSE author.orcid END
