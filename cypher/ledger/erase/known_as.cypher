// Every author's names, and their ids and addresses.
MATCH (author:Author)
RETURN author.id AS id, [coalesce(author.name, author.id)] + coalesce(author.other_names, []) AS names,
       [author.id] + coalesce(author.keys, []) AS keys
