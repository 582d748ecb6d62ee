// The bids at $conference.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[bid:BID_ON]->(submission)
RETURN [submission.id, reviewer.id] AS key, bid {.bid, .value} AS value
