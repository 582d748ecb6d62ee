// What became of the people with these $ids: their citations by the end of each of the $years.
// With $links_only, as in the features, only the graph's own CITES count.
UNWIND $ids AS id
MATCH (author:Author {id: id})
WITH id, [(author)-[:AUTHORED]->(paper:!Uncounted)
          | [paper.year, CASE WHEN $links_only THEN paper.running_links ELSE paper.running_citations END]] AS works
RETURN id, [year IN $years | reduce(total = 0, work IN [work IN works WHERE work[0] <= year]
                                    | total + work[1][year - work[0]])] AS citations
