// The year from which about the latest tenth of the papers is withheld. The first year never is.
MATCH (paper:Paper&!Uncounted) WHERE paper.year IS NOT NULL AND (paper)<-[:AUTHORED]-()
WITH percentileDisc(paper.year, 0.9) AS late, min(paper.year) AS first WHERE first IS NOT NULL
RETURN CASE WHEN late > first THEN late ELSE first + 1 END AS year
