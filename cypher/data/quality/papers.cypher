// How many of the papers that count have each thing that the answers use, and how many of them are cited.
MATCH (paper:Paper&!Uncounted)
RETURN count(*) AS papers, {
  abstracts: count(paper.abstract),
  references: sum(toInteger(paper.reference_keys IS NOT NULL OR EXISTS { (paper)-[:CITES]->() })),
  affiliations: sum(toInteger(EXISTS { (paper)<-[byline:AUTHORED]-() WHERE size(byline.institutions) > 0 })),
  DOIs: count(paper.doi),
  years: count(paper.year),
  venues: sum(toInteger(EXISTS { (paper)-[:PUBLISHED_IN]->() })),
  authors: sum(toInteger(EXISTS { (paper)<-[:AUTHORED]-() })),
  `yearly citations`: count(paper.citation_years)
} AS having, sum(toInteger(EXISTS { (paper)<-[:CITES]-(:!Uncounted) })) AS cited
