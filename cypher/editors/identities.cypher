// The authors with papers whom each reviewer of the trial $conference is, or may be.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[link:IS|MAY_BE]->(author:Author)
WITH reviewer, link, author, COUNT { (author)-[:AUTHORED]->() } AS papers WHERE papers > 0
RETURN reviewer.id AS person, type(link) = 'IS' AS linked, link.certain AS certain,
       author {
         .id, name: coalesce(author.name, author.id), papers: papers,
         institution: head(COLLECT {
           MATCH (author)-[tie:AFFILIATED_WITH]->(institution)
           RETURN institution.name ORDER BY coalesce(tie.last_year, 0) DESC, tie.papers DESC, institution.id
         })
       } AS author
ORDER BY papers DESC, author.id
