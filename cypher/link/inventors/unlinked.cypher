// How many patents no lab produced.
MATCH (patent:Patent) WHERE NOT ()-[:PRODUCED]->(patent)
RETURN count(patent) AS patents
