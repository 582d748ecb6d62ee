// Every author, for work in batches.
MATCH (author:Author) RETURN author.id AS id
