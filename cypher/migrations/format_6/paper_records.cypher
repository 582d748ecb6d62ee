// Every record of a paper, as it was stored.
MATCH (record:Record) WHERE record.paper IS NOT NULL
RETURN record.paper AS paper, record.data AS data
