// The parts of all papers' references that can hold a surname, each once.
MATCH (paper:Paper)
UNWIND [key IN coalesce(paper.reference_keys, []) + coalesce(paper.reference_fallbacks, []) + coalesce(paper.retracts, [])
        WHERE NOT key =~ '[!-{}~]*' | split(key, '|')[0]]
       + [cited IN coalesce(paper.cited_authors, []) | split(cited, ',')[0]] AS lead
RETURN DISTINCT lead
