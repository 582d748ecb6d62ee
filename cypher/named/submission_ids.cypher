// What a bid or a conflict can call each submission to $conference.
MATCH (submission:Submission)-[:SUBMITTED_TO]->(:Conference {name: $conference})
RETURN submission.id AS id
