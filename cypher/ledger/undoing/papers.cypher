// The papers that have a record from $load.
MATCH (record:Record) WHERE $load IN record.loads
RETURN DISTINCT record.paper AS id
