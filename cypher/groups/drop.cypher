// Drop the projection $name, if it was made.
CALL gds.graph.drop($name, false) YIELD graphName
RETURN graphName
