// The conflicts of $paper at $conference with any listing of $reviewer, cleared or not.
MATCH (:Reviewer {conference: $conference, id: $reviewer})-[:SAME_AS*0..2]-(listing)
MATCH (listing)-[conflict:CONFLICTS_WITH|CLEARED]->(:Submission {conference: $conference, id: $paper})
RETURN listing.name AS name, listing.settled_authors IS NOT NULL AS settled,
       conflict {.rule, .reason, .notice, .certain, .author, .institution} AS conflict
ORDER BY conflict.rule, conflict.reason
