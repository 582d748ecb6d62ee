// What a bid or a conflict can call each reviewer of $conference.
MATCH (reviewer:Reviewer)-[:SERVES_ON]->(:Conference {name: $conference})
RETURN reviewer.id AS id, reviewer.email AS email, reviewer.name AS name,
       CASE WHEN reviewer.author_id STARTS WITH '~' THEN reviewer.author_id END AS profile
