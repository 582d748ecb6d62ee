// Every loaded paper, with its records and its venue.
MATCH (paper:Paper) WHERE paper.digest IS NOT NULL
RETURN paper.id AS id, head([(paper)-[:PUBLISHED_IN]->(venue) | venue.id]) AS venue,
       COLLECT { MATCH (record:Record {paper: paper.id}) RETURN [record.data, record.loads] } AS records
