// The conflicts at $conference that are cleared, or whose pair has a waiver under any listing of the reviewer.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(listing)-[waiver:WAIVED]->(submission)
  MATCH (listing)-[:SAME_AS*0..2]-()-[conflict:CONFLICTS_WITH|CLEARED]->(submission)
  RETURN conflict, waiver.grounds AS grounds
  UNION ALL
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-()-[conflict:CLEARED]->()
  RETURN conflict, [] AS grounds
}
WITH conflict, reduce(known = [], more IN collect(grounds) | known + more) AS grounds
RETURN elementId(conflict) AS element, conflict:CLEARED AS cleared, grounds,
       startNode(conflict).settled_authors IS NOT NULL AS settled,
       conflict {.rule, .reason, .notice, .certain, .author, .institution} AS conflict
