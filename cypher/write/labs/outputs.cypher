// Outputs of every other kind. $rows: {id, lab, label, authors, properties}
UNWIND $rows AS row
MATCH (lab:Lab {id: row.lab})
MERGE (output:Output {id: row.id})
REMOVE output:Patent:Project:Achievement:Monograph:Software:Instrument
SET output:$(row.label), output += row.properties, output.kind = toLower(row.label)
MERGE (lab)-[made:PRODUCED]->(output)
SET made.authors = coalesce(row.authors, made.authors), made.basis = null
