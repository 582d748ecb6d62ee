// Collegium's projections in GDS, and whether each was made more than $hours ago.
CALL gds.graph.list() YIELD graphName, creationTime
WHERE graphName STARTS WITH 'collegium-'
RETURN graphName AS name, creationTime < datetime() - duration({hours: $hours}) AS old
