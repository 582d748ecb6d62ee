// Give places on bylines to other authors. $rows: [paper, position, author]
UNWIND $rows AS row
MATCH (paper:Paper {id: row[0]})<-[old:AUTHORED {position: row[1]}]-(former), (author:Author {id: row[2]})
CREATE (author)-[place:AUTHORED]->(paper)
SET place = properties(old), paper.stale = true, author.stale = true, former.stale = true
DELETE old
