// Rising stars among them
// The collaborators of $person with the best forecasts. A cohort is the year of the first paper.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH (person)-[tie:COAUTHORED]-(collaborator:Author) WHERE collaborator.star_probability IS NOT NULL
RETURN collaborator.name AS name, collaborator.id AS id, collaborator.star_cohort AS cohort,
       tie.papers AS joint_papers, collaborator.star_probability AS star_probability
ORDER BY star_probability DESC, id LIMIT 25
