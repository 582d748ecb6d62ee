// Every spelling of the authors with these $ids.
UNWIND $ids AS id
MATCH (author:Author {id: id})
RETURN id, [coalesce(author.name, id)] + coalesce(author.other_names, []) AS names
