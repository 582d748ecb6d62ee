// Each pair's chance of being drawn in any of the runs with these $numbers at $conference.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[draw:HAD_CHANCE WHERE draw.run IN $numbers]->(paper)
WITH paper, reviewer, collect(draw.chance) AS chances
RETURN paper.id AS paper, reviewer.id AS reviewer, 1 - reduce(never = 1.0, chance IN chances | never * (1 - chance)) AS chance
