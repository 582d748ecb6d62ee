// Reviewers of $conference who are likely the advisor or the student of an author of a submission, at any time.
// An advisor began to publish five years or more before the student, and is on two or more, and on half or
// more, of the papers of the student's first four years, of which the student leads at least one.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-()-[:IS|MAY_BE]->(student) RETURN student
  UNION
  MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-()<-[:WROTE|MAY_HAVE_WRITTEN]-(student) RETURN student
}
MATCH (student)-[:AUTHORED]->(paper)
WITH student, min(paper.year) AS start, collect(paper) AS papers
WITH student, start, [paper IN papers WHERE paper.year < start + 4] AS early
// Few lead a long byline, so this spares most of its authors the reading of it.
WHERE any(paper IN early WHERE EXISTS { (student)-[:AUTHORED {position: 1}]->(paper) })
UNWIND early AS work
MATCH (student)-[byline:AUTHORED]->(work)<-[:AUTHORED]-(advisor)
WITH * ORDER BY work.year, work.id
WITH student, start, size(early) AS early, advisor, collect(work.id) AS works, min(byline.position) AS position,
     min(work.year) AS first, max(work.year) AS last
WHERE size(works) >= 2 AND 2 * size(works) >= early AND position = 1
// As a further condition, this would be tried first, and for every co-author.
CALL (advisor, start) {
  MATCH (advisor)-[:AUTHORED]->(older WHERE older.year <= start - 5) RETURN older LIMIT 1
}
UNWIND [[advisor, student, 'conflicts.advisor'], [student, advisor, 'conflicts.student']] AS sides
WITH sides[0] AS person, sides[1] AS author, sides[2] AS code, works, early, first, last
MATCH (person)<-[link:IS|MAY_BE]-(reviewer:Reviewer)
MATCH (author)-[wrote:WROTE|MAY_HAVE_WRITTEN]->(submission)
WHERE reviewer.conference = $conference AND submission.conference = $conference
RETURN DISTINCT submission.id AS paper, reviewer.id AS reviewer, wrote.name AS author, works[..5] AS works,
       link.certain AND coalesce(wrote.certain, true) AS certain,
       CASE WHEN first < last THEN [first, last] ELSE [last] END AS years,
       [code, {author: wrote.name, shared: size(works), early: early, first: first}] AS reason
