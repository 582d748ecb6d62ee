// All that the features read of each dated paper that counts, to tell which years have changed.
MATCH (paper:Paper&!Uncounted) WHERE paper.year IS NOT NULL
RETURN paper.year AS year, [
  paper.id, paper.citation_years, paper.citation_counts, paper.earlier_citations,
  [(paper)-[:PUBLISHED_IN]->(venue) | venue.id],
  COLLECT { MATCH (author)-[byline:AUTHORED]->(paper) RETURN author.id + ' ' + byline.position AS key ORDER BY key },
  COLLECT {
    MATCH (paper)-[:CITES]->(cited:!Uncounted) WHERE cited.year IS NOT NULL RETURN cited.id ORDER BY cited.id
  }
] AS facts
