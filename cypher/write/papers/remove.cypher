// Delete the papers with the ids in $rows, and their records. Of a lab's output the title and text stay.
UNWIND $rows AS id
MATCH (paper:Paper {id: id})
FOREACH (neighbour IN [(paper)-[:AUTHORED|CITES]-(neighbour) | neighbour] | SET neighbour.stale = true)
WITH paper
CALL (paper) {
  MATCH (record:Record {paper: paper.id}) DELETE record
}
CALL (paper) {
  WITH paper WHERE EXISTS { (paper)<-[:PRODUCED]-() }
  FOREACH (old IN [(paper)-[old:AUTHORED|PUBLISHED_IN|CITES]-() | old] | DELETE old)
  SET paper = paper {.id, .title, .abstract, .year, .loads, stale: true}
}
WITH paper WHERE NOT EXISTS { (paper)<-[:PRODUCED]-() }
DETACH DELETE paper
