// Note on each link of a reviewer at $conference the papers that are `skipped`, and count the others.
// Those are archived works that count for nobody, and further records of one paper. Of such records, one that the
// chair left out stands, so that the paper stays out. Otherwise the public one does.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer) WHERE (reviewer)-[:IS]->(:ArchivedAuthor)
WITH reviewer, COLLECT { MATCH (reviewer)-[:SAME_AS*0..2]-(listing) UNWIND listing.left_out AS id RETURN id } AS left_out
CALL (reviewer, left_out) {
  MATCH (reviewer)-[:IS]->()-[:AUTHORED]->(paper)
  WITH DISTINCT paper, coalesce(paper.former_ids, []) + coalesce(paper.other_ids, []) + paper.id AS ids
  ORDER BY none(id IN ids WHERE id IN left_out), paper:ArchivedPaper, paper.abstract IS NULL, paper.id
  UNWIND ids + [paper.doi, toLower(paper.title)] AS key
  WITH key, collect(DISTINCT paper) AS records
  WHERE key IS NOT NULL AND any(record IN records WHERE record:ArchivedPaper)
  UNWIND records[1..] AS repeat
  RETURN collect(DISTINCT repeat) AS repeats
}
MATCH (reviewer)-[link:IS]->(author)
SET link.skipped = [(author)-[:AUTHORED]->(paper) WHERE paper.uncounted OR paper IN repeats | paper.id]
WITH reviewer, link, author
MATCH (author)-[:AUTHORED]->(paper)
RETURN reviewer.id AS reviewer, count(DISTINCT CASE WHEN NOT paper.id IN link.skipped THEN paper END) AS papers
