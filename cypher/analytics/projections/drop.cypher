// Free the projection $name, if there is one.
CALL gds.graph.drop($name, false) YIELD graphName
RETURN graphName
