// The keys by which a reference can name each paper.
MATCH (paper:Paper)
RETURN paper.id AS id, paper.year AS year, paper.doi AS doi, paper.citation_key AS citation_key,
       coalesce(paper.other_ids, []) AS other_ids
