// The entries of the ledger that can give a model texts: the loads, and the edits of labs.
MATCH (entry:Load) WHERE entry.edit IS NULL
RETURN entry.id AS id
UNION
MATCH (rows:Rows {kind: 'labs'})
RETURN rows.load AS id
