// Add papers to the archive of $conference. $rows: {paper, authors: [{id, keys, byline}]}
UNWIND $rows AS row
MERGE (paper:ArchivedPaper {archive: $conference, id: row.paper.id})
SET paper += row.paper
WITH paper, row
UNWIND row.authors AS entry
MERGE (author:ArchivedAuthor {archive: $conference, id: entry.id})
ON CREATE SET author.name = entry.byline.name, author.keys = []
SET author.keys = author.keys + [key IN entry.keys WHERE NOT key IN author.keys]
MERGE (author)-[byline:AUTHORED]->(paper)
SET byline += entry.byline
