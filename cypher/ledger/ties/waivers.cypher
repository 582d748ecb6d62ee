// The waivers at $conference.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[waiver:WAIVED]->(submission)
RETURN [submission.id, reviewer.id] AS key, properties(waiver) AS value
