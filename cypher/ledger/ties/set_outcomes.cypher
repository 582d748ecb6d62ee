// $rows: {key: [demand, lab], value: {status, note, recorded}, or null for none}
UNWIND $rows AS row
MATCH (demand:Demand {id: row.key[0]}), (lab:Lab {id: row.key[1]})
MERGE (demand)-[outcome:OUTCOME]->(lab)
SET outcome = coalesce(row.value, {})
WITH outcome WHERE row.value IS NULL
DELETE outcome
