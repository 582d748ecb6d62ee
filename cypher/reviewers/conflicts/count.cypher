// How many conflicts $conference has.
RETURN COUNT { (:Conference {name: $conference})<-[:SERVES_ON]-(:Reviewer)-[:CONFLICTS_WITH]->() } AS conflicts
