// Every pool that the ledger has an entry of.
MATCH (load:Load) WHERE load.pool IS NOT NULL
RETURN DISTINCT load.pool AS id ORDER BY id
