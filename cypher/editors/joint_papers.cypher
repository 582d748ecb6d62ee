// The papers of any year that each reviewer of the trial $conference wrote with each author of its manuscript.
MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-()<-[wrote:WROTE|MAY_HAVE_WRITTEN]-(author:Author)
MATCH (author)-[:AUTHORED]->(paper:Paper)<-[:AUTHORED]-(person)<-[link:IS|MAY_BE]-(reviewer:Reviewer)
WHERE reviewer.conference = $conference AND person <> author
WITH reviewer, wrote.name AS author, paper, max(link.certain AND coalesce(wrote.certain, true)) AS certain
ORDER BY coalesce(paper.year, 0) DESC, paper.id
RETURN reviewer.id AS reviewer, author, certain, collect(paper.id) AS works, head(collect(paper.title)) AS latest,
       min(paper.year) AS first, max(paper.year) AS last
ORDER BY certain DESC, coalesce(last, 0) DESC, author
