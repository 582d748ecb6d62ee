// What became of $people: {id, years}. For each, their citations by the end of each of those years.
UNWIND $people AS person
MATCH (author:Author {id: person.id})
WITH person, [(author)-[:AUTHORED]->(paper) | [paper.year, paper.running_citations]] AS works
RETURN person.id AS id,
       [year IN person.years | reduce(total = 0, work IN [work IN works WHERE work[0] <= year]
                                      | total + work[1][year - work[0]])] AS citations
