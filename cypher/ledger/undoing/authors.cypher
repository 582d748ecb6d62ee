// The authors whom $load named.
MATCH (author:Author) WHERE $load IN author.loads
RETURN author.id AS id
