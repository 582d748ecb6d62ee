// What each submission to $conference says of each of its authors.
MATCH (author:Author)-[wrote:WROTE]->(submission)-[:SUBMITTED_TO]->(:Conference {name: $conference})
RETURN submission.id AS paper, wrote.by_name AS by_name, coalesce(wrote.certain, true) AS certain,
       wrote {
         .name, .orcid, .emails, author_ids: [author.id],
         places: COLLECT {
           UNWIND wrote.institutions AS id
           MATCH (:Institution {id: id})-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(place WHERE place.key IS NOT NULL)
           RETURN DISTINCT place.key
         }
       } AS participant
