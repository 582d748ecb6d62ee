// The authors whom $load named, and whom a lab or a submission names.
MATCH (author:Author) WHERE $load IN author.loads AND EXISTS { (author)-[:MEMBER_OF|WROTE]->() }
RETURN author.id AS id
