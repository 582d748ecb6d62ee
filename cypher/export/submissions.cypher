// The submissions to $conference. An author who was found only by name gets no id, which would make that sure.
MATCH (submission:Submission {conference: $conference}) WHERE submission.withdrawn IS NULL
RETURN submission {
  .*, references: submission.reference_keys,
  authors: COLLECT {
    MATCH (author)-[wrote:WROTE]->(submission)
    RETURN wrote {
      .name, .orcid, .affiliations, .countries, id: CASE WHEN NOT wrote.by_name AND NOT author.id STARTS WITH 'submitter:' THEN author.id END,
      email: nullIf(trim(reduce(text = '', email IN wrote.emails | text + ' ' + email)), '')
    } AS person
    ORDER BY wrote.position
  }
} AS row
ORDER BY submission.id
