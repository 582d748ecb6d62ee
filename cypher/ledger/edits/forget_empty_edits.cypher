// Delete the edits whose rows have all been purged.
MATCH (load:Load) WHERE load.edit IS NOT NULL AND NOT EXISTS { (:Rows {load: load.id}) }
DELETE load
