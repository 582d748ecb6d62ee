// Reviewers of $conference and submissions of which one declared a domain that the other uses or declared.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)
  UNWIND coalesce(reviewer.domain_keys, []) + coalesce(reviewer.email_domains, []) AS domain
  RETURN domain, reviewer, null AS submission
  UNION
  MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(submission:Submission)
  UNWIND [submission.domain_keys] + [()-[wrote:WROTE]->(submission) | wrote.email_domains] AS domains
  UNWIND domains AS domain
  RETURN domain, null AS reviewer, submission
}
WITH domain, collect(reviewer) AS reviewers, collect(submission) AS submissions
UNWIND reviewers AS reviewer
UNWIND submissions AS submission
WITH domain, reviewer, submission WHERE domain IN reviewer.domain_keys OR domain IN submission.domain_keys
RETURN submission.id AS paper, reviewer.id AS reviewer, ['conflicts.declared_domain', {domain: min(domain)}] AS reason
