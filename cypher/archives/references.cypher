// What the submissions to $conference cite, if it has an archive: each `key`, with all the `ids` of that work.
MATCH (conference:Conference {name: $conference}) WHERE (conference)<-[:SERVES_ON]-()-[:IS]->(:ArchivedAuthor)
MATCH (conference)<-[:SUBMITTED_TO]-(submission)
UNWIND submission.reference_keys AS key
WITH key, collect(DISTINCT submission.id) AS papers
RETURN key, papers, [key] + COLLECT {
  CALL (key) {
    MATCH (work:Paper {id: key}) RETURN work
    UNION
    MATCH (work:Paper {doi: key}) RETURN work
    UNION
    MATCH (work:ArchivedPaper {doi: key}) WHERE work.archive = $conference RETURN work
  }
  UNWIND coalesce(work.other_ids, []) + [work.id, work.doi] AS id
  WITH DISTINCT id WHERE id <> key
  RETURN id
} AS ids
