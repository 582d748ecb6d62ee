// Remove the bid of $reviewer for $paper at $conference.
MATCH (:Reviewer {conference: $conference, id: $reviewer})-[bid:BID_ON]->(:Submission {id: $paper})
DELETE bid
