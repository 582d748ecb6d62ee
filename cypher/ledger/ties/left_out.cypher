// The papers that are left out of the profiles of the reviewers at $conference.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)
UNWIND reviewer.left_out AS paper
RETURN [reviewer.id, paper] AS key, true AS value
