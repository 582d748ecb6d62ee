// Store the $years that the author with this $id was away, or with null remove them.
MATCH (author:Author {id: $id})
SET author.career_breaks = $years
