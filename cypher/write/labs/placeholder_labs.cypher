// Labs that only an outputs table names. $rows: their names
UNWIND $rows AS name
MERGE (lab:Lab {id: name})
ON CREATE SET lab.name = name, lab.placeholder = true
