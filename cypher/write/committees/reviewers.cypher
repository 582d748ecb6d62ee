// Reviewers of $conference. $rows: {id, properties}
MATCH (conference:Conference {name: $conference})
UNWIND $rows AS row
MERGE (reviewer:Reviewer {conference: $conference, id: row.id})
SET reviewer += row.properties
MERGE (reviewer)-[:SERVES_ON]->(conference)
