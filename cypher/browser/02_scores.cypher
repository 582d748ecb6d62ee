// Their scores
// What the last build wrote on $person. Several rows are namesakes: set $person to the id of the one you mean.
// Citations and the h-index count only papers in the graph.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
RETURN person.name AS name, person.id AS id, person.papers AS papers, person.citations AS citations,
       person.h_index AS h_index, person.pagerank AS pagerank, person.star_probability AS star_probability
ORDER BY id
