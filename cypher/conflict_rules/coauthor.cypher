// Reviewers of $conference who wrote a paper with an author of a submission in the year $coauthor_since or
// later, or another submission to it. A paper without a year counts. The reason names the latest.
MATCH (conference:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[link:IS|MAY_BE]->(person)
MATCH (person)-[ours:AUTHORED|WROTE]->(work)
WHERE (NOT work:Submission AND coalesce(work.year, $coauthor_since) >= $coauthor_since) OR work.conference = $conference
// By work first, so that a long byline is read once.
WITH work, collect({reviewer: reviewer, person: person, certain: link.certain AND coalesce(ours.certain, true)}) AS sides
MATCH (work)<-[theirs:AUTHORED|WROTE]-(author)-[wrote:WROTE|MAY_HAVE_WRITTEN]->(submission:Submission)
WHERE submission.conference = $conference AND work <> submission
UNWIND [side IN sides WHERE side.person <> author] AS side
WITH side.reviewer AS reviewer, submission, wrote, work,
     side.certain AND coalesce(theirs.certain, true) AND coalesce(wrote.certain, true) AS certain
ORDER BY certain DESC, coalesce(work.year, 0) DESC, work.id, wrote.name
WITH reviewer, submission, max(certain) AS certain, head(collect(wrote.name)) AS author,
     collect(DISTINCT work) AS works, min(work.year) AS first, max(work.year) AS last
RETURN submission.id AS paper, reviewer.id AS reviewer, certain, author,
       [work IN works WHERE NOT work:Submission | work.id][..5] AS works,
       CASE WHEN first < last THEN [first, last] WHEN first = last THEN [last] END AS years,
       CASE WHEN works[0]:Submission THEN ['conflicts.coauthor_of_submission', {author: author, paper: works[0].id}]
            WHEN works[0].year IS NULL THEN ['conflicts.coauthor_undated', {author: author, title: works[0].title}]
            ELSE ['conflicts.coauthor', {author: author, title: works[0].title, year: works[0].year}] END AS reason
