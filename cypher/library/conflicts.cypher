// A conference's conflicts of interest, each with the path from the reviewer to the submission.
// Waived ones are left out. A retracted paper ties its authors too.
// A conflict that was declared has nothing between its ends.
//
// $conference (conference): its name
// $paper (submission = null): only this submission, by its id
// $reviewer (reviewer = null): only this reviewer, by their id
// Build step: conflicts
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[conflict:CONFLICTS_WITH]->(submission)
WHERE ($paper IS NULL OR submission.id = $paper) AND ($reviewer IS NULL OR reviewer.id = $reviewer)
// A name on a submission can stand for several authors. The sure one goes first.
WITH reviewer, conflict, submission, COLLECT {
  MATCH (author)-[wrote:WROTE|MAY_HAVE_WRITTEN]->(submission) WHERE wrote.name = conflict.author
  RETURN author ORDER BY type(wrote) DESC, author:ArchivedAuthor, author.id
} AS authors
WITH reviewer, conflict, submission, coalesce(CASE
  WHEN conflict.rule IN ['coauthor', 'advisor'] THEN head(COLLECT {
    MATCH (reviewer)-[link:IS|MAY_BE]->(person)-[:AUTHORED|WROTE]->(work)
    WHERE (NOT work:Submission AND work.id IN conflict.works) OR (work.conference = $conference AND work <> submission)
    MATCH (work)<-[:AUTHORED|WROTE]-(author) WHERE author IN authors AND author <> person
    RETURN [person, work, author] ORDER BY type(link), coalesce(work.year, 0) DESC, work:ArchivedPaper, work.id, person.id, author.id
  })
  WHEN conflict.rule = 'lab' THEN head(COLLECT {
    MATCH (reviewer)-[link:IS|MAY_BE]->(person)-[:MEMBER_OF]->(lab)<-[:MEMBER_OF]-(author)
    WHERE lab.name = conflict.institution AND author IN authors
    RETURN [person, lab, author] ORDER BY type(link), lab.id, person.id, author.id
  })
  WHEN conflict.rule = 'institution' THEN head(COLLECT {
    // Two spellings can count as one institution, and the conflict then has the name from either side.
    UNWIND authors + [(reviewer)-[:IS|MAY_BE]->(person) | person] AS person
    UNWIND [(person)-[byline:AUTHORED|WROTE]->() | byline.institutions] + [reviewer.institutions] AS ids
    UNWIND ids AS id
    WITH DISTINCT id
    MATCH (:Institution {id: id})-[:PART_OF*0..5]->(place) WHERE place.name = conflict.institution
    RETURN [place] + authors[..1] ORDER BY place.id
  })
END, authors[..1]) AS between
RETURN submission.id AS paper, reviewer.id AS reviewer, coalesce(conflict.rule, 'declared') AS rule,
       coalesce(conflict.certain, true) AS certain, coalesce(conflict.reason, 'declared') AS reason,
       conflict.notice AS notice, [reviewer] + between + [submission] AS path
ORDER BY toIntegerOrNull(paper), paper, reviewer, rule, reason
