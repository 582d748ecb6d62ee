// The loads and records of papers. $rows: {id, loads, records: [{id, loads, data, which is null if stored}]}
// A lab's output also keeps the loads of outputs.
UNWIND $rows AS row
MATCH (paper:Paper {id: row.id})
SET paper.loads = row.loads
  + [load IN coalesce(paper.loads, []) WHERE NOT load IN row.loads AND EXISTS { (paper)<-[:PRODUCED]-() }]
WITH row
UNWIND row.records AS given
MERGE (record:Record {id: given.id})
ON CREATE SET record:Ledger, record.data = given.data
SET record.paper = row.id, record.loads = given.loads
