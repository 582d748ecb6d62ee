// Submissions to $conference.
// $rows: {id, properties, authors: [{id, and the properties of WROTE}]}
MATCH (conference:Conference {name: $conference})
UNWIND $rows AS row
MERGE (submission:Submission {conference: $conference, id: row.id})
SET submission += row.properties
MERGE (submission)-[:SUBMITTED_TO]->(conference)
FOREACH (old IN [()-[old:WROTE]->(submission) WHERE size(row.authors) > 0 | old] | DELETE old)
WITH row, submission
UNWIND row.authors AS entry
MATCH (author:Author {id: entry.id})
MERGE (author)-[wrote:WROTE]->(submission)
SET wrote = entry {.*, id: null}
