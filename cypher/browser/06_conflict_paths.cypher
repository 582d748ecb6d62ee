// The ties behind the conflicts
// From $person to each submission in conflict, through its authors who share a paper or an institution with them.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH conflict = (person)<-[:IS]-(:Reviewer)-[:CONFLICTS_WITH]->(submission:Submission)
RETURN conflict, COLLECT {
  MATCH tie = (person)-[:COAUTHORED]-()-[:WROTE]->(submission) RETURN tie
} AS coauthors, COLLECT {
  MATCH tie = (person)-[:AFFILIATED_WITH*2]-()-[:WROTE]->(submission) RETURN tie
} AS colleagues
