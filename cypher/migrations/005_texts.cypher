// The index `names` has given way to `texts`, and the schema has gained others. No stored data changes.
RETURN null
