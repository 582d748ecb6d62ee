// Say that the ledger's entry $id is of $pool.
MATCH (load:Load {id: $id})
SET load.pool = $pool
