// Reviewers of $conference who declared a conflict in place of a bid.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[bid:BID_ON]->(submission)
WHERE bid.value <= -100
RETURN submission.id AS paper, reviewer.id AS reviewer, ['conflicts.bid', {bid: bid.bid}] AS reason
