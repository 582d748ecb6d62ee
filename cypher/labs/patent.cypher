// The patent whose family has the key $key, which holds no quote or backslash.
CALL db.index.fulltext.queryNodes('family_keys', '"' + coalesce($key, '') + '"') YIELD node AS patent
RETURN patent.id AS id
