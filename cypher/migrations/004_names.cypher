// The schema has gained the index `names`, which fills itself. No stored data changes.
RETURN null
