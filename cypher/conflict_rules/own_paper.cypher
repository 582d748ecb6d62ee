// Reviewers of $conference who wrote a submission. To be safe, an author's e-mail address or name is enough,
// unless both have an id or an ORCID to tell them apart.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[link:IS|MAY_BE]->(author)
  MATCH (author)-[wrote:WROTE|MAY_HAVE_WRITTEN]->(submission:Submission {conference: $conference})
  RETURN reviewer, submission, wrote.name AS author, link.certain AND coalesce(wrote.certain, true) AS certain
  UNION
  CALL () {
    MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)
    UNWIND reviewer.name_keys + coalesce(reviewer.emails, []) + [reviewer.orcid] AS key
    RETURN key, reviewer, null AS wrote
    UNION
    MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(:Submission)<-[wrote:WROTE]-()
    UNWIND wrote.name_keys + wrote.emails + [wrote.orcid] AS key
    RETURN key, null AS reviewer, wrote
  }
  WITH key, collect(reviewer) AS reviewers, collect(wrote) AS bylines WHERE key IS NOT NULL
  UNWIND reviewers AS reviewer
  UNWIND bylines AS wrote
  WITH reviewer, wrote, NOT key IN wrote.name_keys AS certain
  WHERE certain OR (wrote.by_name AND wrote.orcid IS NULL) OR coalesce(reviewer.author_id, reviewer.orcid) IS NULL
  RETURN reviewer, endNode(wrote) AS submission, wrote.name AS author, certain
}
WITH reviewer, submission, author, certain ORDER BY certain DESC, author
WITH reviewer, submission, head(collect(author)) AS author, max(certain) AS certain
RETURN submission.id AS paper, reviewer.id AS reviewer, certain, author,
       CASE WHEN certain THEN ['conflicts.own_paper', {}] ELSE ['conflicts.own_paper_as', {author: author}] END AS reason
