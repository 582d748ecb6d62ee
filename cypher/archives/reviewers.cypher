// The archived authors whom reviewers certainly are, under any of their listings.
MATCH (:Conference)<-[:SERVES_ON]-(listing)-[:IS {certain: true}]->(author:ArchivedAuthor)
MATCH (listing)-[:SAME_AS*0..2]-(reviewer)
RETURN DISTINCT reviewer.conference AS conference, reviewer.id AS reviewer, author.id AS author
