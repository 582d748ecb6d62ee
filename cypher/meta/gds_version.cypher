// The version of Graph Data Science, on a server that has it.
RETURN gds.version() AS version
