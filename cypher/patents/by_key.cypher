// The patent whose family has the key $key.
MATCH (patent:Patent) WHERE $key IN patent.family_keys
RETURN patent.id AS id
