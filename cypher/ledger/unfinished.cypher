// The entries that are not whole.
MATCH (load:Load {finished: false})
RETURN load.id AS id
