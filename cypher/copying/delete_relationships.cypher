// Delete up to $limit relationships.
MATCH ()-[tie]->()
WITH tie LIMIT $limit
DELETE tie
RETURN count(*) AS deleted
