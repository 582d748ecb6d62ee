// [id, the public author's id] for each who was known to one conference by an ORCID that an author now has.
MATCH (submitter:Author) WHERE submitter.id STARTS WITH 'submitter:'
MATCH (author:Author {orcid: right(submitter.id, 19)})
RETURN [submitter.id, min(author.id)] AS pair, submitter.id
