// Every author's spellings.
MATCH (author:Author) WHERE author.name IS NOT NULL
RETURN author.id AS id, [author.name] + coalesce(author.other_names, []) AS names
