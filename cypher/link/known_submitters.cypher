// [id, the public author's id] for each who was known to one conference by an ORCID that an author now has.
MATCH (submitter:Author) WHERE submitter.id STARTS WITH 'submitter:'
MATCH (submitter)-[wrote:WROTE]->()
MATCH (author:Author {orcid: wrote.orcid})
RETURN [submitter.id, min(author.id)] AS pair, submitter.id
