// Pairs of reviewers at $conference who each bid for a submission of the other, or were each given one in $run.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(one:Reviewer)-[:CONFLICTS_WITH {rule: 'own_paper'}]->(own)
MATCH (own)<-[back:BID_ON|ASSIGNED]-(other:Reviewer)-[:CONFLICTS_WITH {rule: 'own_paper'}]->(theirs)
WHERE one.id < other.id AND own <> theirs AND (back.value > 0 OR back.run = $run)
MATCH (one)-[forth:BID_ON|ASSIGNED]->(theirs)
WHERE type(forth) = type(back) AND (forth.value > 0 OR forth.run = $run)
RETURN DISTINCT CASE type(back) WHEN 'BID_ON' THEN 'bids' ELSE 'reviews' END AS kind,
       one.id AS reviewer, one.name AS reviewer_name, theirs.id AS paper,
       other.id AS other_reviewer, other.name AS other_reviewer_name, own.id AS other_paper
ORDER BY kind DESC, reviewer, other_reviewer, paper, other_paper
