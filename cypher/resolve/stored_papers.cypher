// The papers with these $ids, and the records that they were made from.
UNWIND $ids AS id
MATCH (paper:Paper {id: id})
RETURN id, paper.digest AS digest, EXISTS { (paper)-[:MAY_DUPLICATE|PREPRINT_OF]->() } AS tied,
       COLLECT { MATCH (record:Record {paper: id}) RETURN record {.data, .loads} } AS records
