// The bare pairs of the runs with these $numbers at $conference, as [paper, reviewer, forced], and each of their
// panels' empty seats.
MATCH (conference:Conference {name: $conference})
UNWIND $numbers AS number
RETURN number,
       COLLECT {
         MATCH (conference)<-[:SERVES_ON]-(reviewer)-[pair:ASSIGNED {run: number}]->(paper)
         RETURN [paper.id, reviewer.id, pair.forced] ORDER BY toIntegerOrNull(paper.id), paper.id, reviewer.id
       } AS pairs,
       COLLECT {
         MATCH (:Run {conference: $conference, number: number})-[panel:PANEL]->(paper)
         RETURN [paper.id, panel.unfilled]
       } AS panels
