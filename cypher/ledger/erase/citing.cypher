// The papers with a reference whose lead, as leads.cypher has it, is in the map $leads.
MATCH (paper:Paper)
WHERE any(key IN coalesce(paper.reference_keys, []) + coalesce(paper.reference_fallbacks, []) + coalesce(paper.retracts, [])
          WHERE $leads[split(key, '|')[0]])
   OR any(cited IN paper.cited_authors WHERE $leads[split(cited, ',')[0]])
RETURN paper.id AS id
