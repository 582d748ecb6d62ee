// How many papers each of the $runs, [conference, number], gives each reviewer.
UNWIND range(0, size($runs) - 1) AS place
MATCH (:Run {conference: $runs[place][0], number: $runs[place][1]})-[load:LOAD]->(reviewer)
RETURN place, reviewer.id AS reviewer, reviewer.name AS name, load.papers AS papers, load.max_load AS max_load
ORDER BY papers DESC, reviewer
