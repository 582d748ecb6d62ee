// Demands for the labs around them
// The companies' needs that the labs of $person, then those of their collaborators, meet best, from MATCHES.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH (person)-[:COAUTHORED]-{0,1}(member:Author)-[:MEMBER_OF]->(lab:Lab)
WITH lab, max(member = person) AS own_lab
MATCH (lab)<-[matches:MATCHES]-(demand:Demand)
RETURN lab.name AS lab, own_lab, demand.id AS id, coalesce(demand.title, demand.description) AS demand,
       matches.rank AS rank, matches.score AS score, matches.weak AS weak
ORDER BY own_lab DESC, score DESC, id, lab LIMIT 25
