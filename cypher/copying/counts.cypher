// The numbers of all nodes and all relationships.
RETURN COUNT { () } AS nodes, COUNT { ()-[]->() } AS relationships
