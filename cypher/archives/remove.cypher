// Remove the papers with the ids in $rows from the archive of $conference, and the authors who have no other.
UNWIND $rows AS id
MATCH (paper:ArchivedPaper {archive: $conference, id: id})
WITH paper, [(author)-[:AUTHORED]->(paper) | author] AS authors
DETACH DELETE paper
WITH authors
UNWIND authors AS author
WITH DISTINCT author WHERE NOT (author)-[:AUTHORED]->()
DETACH DELETE author
