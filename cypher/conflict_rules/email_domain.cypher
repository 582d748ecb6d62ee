// Reviewers of $conference whose e-mail address is at the same organisation as an author's. The loader gives
// no domain to public mail hosts and the reserved example domains.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)
  UNWIND reviewer.email_domains AS domain
  RETURN domain, reviewer, null AS wrote
  UNION
  MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(:Submission)<-[wrote:WROTE]-()
  UNWIND wrote.email_domains AS domain
  RETURN domain, null AS reviewer, wrote
}
WITH domain, collect(reviewer) AS reviewers, collect(wrote) AS bylines
UNWIND reviewers AS reviewer
UNWIND bylines AS wrote
WITH domain, reviewer, endNode(wrote) AS submission, min(wrote.name) AS author
RETURN submission.id AS paper, reviewer.id AS reviewer, author,
       ['conflicts.email_domain', {domain: domain, author: author}] AS reason
