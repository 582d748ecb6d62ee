// The pool of each entry that has one.
MATCH (load:Load) WHERE load.pool IS NOT NULL
RETURN load.id AS id, load.pool AS pool
