// Delete the edits whose rows have all been purged. The one that starts a pool never had any.
MATCH (load:Load) WHERE load.edit <> 'create pool' AND NOT EXISTS { (:Rows {load: load.id}) }
DELETE load
