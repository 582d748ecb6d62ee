// The $reviewers of $conference, by id, with every other listing of the same people.
UNWIND $reviewers AS key
MATCH (:Reviewer {conference: $conference, id: key})-[:SAME_AS*0..2]-(listing)
RETURN DISTINCT listing.id AS id
