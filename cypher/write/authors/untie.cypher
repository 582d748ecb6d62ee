// Forget some doubts. $rows: as for doubts.cypher
UNWIND $rows AS row
MATCH (:Author {id: row[0]})-[doubt:MAY_DUPLICATE]->(:Author {id: row[1]})
DELETE doubt
