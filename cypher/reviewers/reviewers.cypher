// The people who have the $role on the committee of $conference, each once, with their $most_papers latest papers.
// Their places are the keys of their stated institutions, else of those on their latest byline, and of what lies
// above. Quotas and tracks are those of their listings in that role. Someone on hold has room for no paper.
// Without a stated country, they have their institutions'.
MATCH (reviewer:Reviewer)-[:SERVES_ON]->(:Conference {name: $conference}) WHERE NOT (reviewer)-[:SAME_AS]->()
MATCH (reviewer)<-[:SAME_AS*0..1]-(listing)
WITH reviewer, listing, CASE WHEN $role IN coalesce(listing.role, ['reviewer']) THEN listing END AS post
WITH reviewer, collect(listing) AS listings, collect(post) AS posts,
     max(post.min_load) AS min_load, min(post.max_load) AS max_load
WHERE size(posts) > 0 AND all(listing IN listings WHERE listing.withdrawn IS NULL)
WITH *, COLLECT { UNWIND listings AS listing UNWIND listing.left_out AS id RETURN id } AS left_out,
     CASE WHEN any(listing IN listings WHERE listing.on_hold IS NOT NULL) THEN 0 END AS held
CALL (listings, left_out) {
  UNWIND listings AS listing
  MATCH (listing)-[link:IS]->()-[byline:AUTHORED]->(paper:!Uncounted) WHERE NOT paper.id IN coalesce(link.skipped, [])
  WITH byline, paper, none(id IN left_out WHERE id IN coalesce(paper.former_ids, []) + coalesce(paper.other_ids, []) + paper.id) AS counts
  ORDER BY coalesce(paper.year, 0) DESC, paper.id
  RETURN collect(DISTINCT CASE WHEN counts THEN paper END)[..$most_papers] AS papers, min(paper.year) AS first_year,
         head([ids IN collect(byline.institutions) WHERE size(ids) > 0]) AS latest
}
WITH *, COLLECT { UNWIND listings AS listing UNWIND listing.institutions AS id RETURN id } AS stated
WITH *, COLLECT {
  UNWIND listings AS listing
  MATCH (listing)-[:IS]->(author:ArchivedAuthor) WHERE size(stated) = 0 AND latest IS NULL
  RETURN author
} AS archived
RETURN reviewer.id AS id, reviewer.name AS name, first_year,
       coalesce(held, min_load) AS min_load, coalesce(held, max_load) AS max_load,
       [listing IN listings | listing.id] AS listings,
       [listing IN listings WHERE listing.seniority IS NOT NULL | listing.seniority] AS seniorities,
       COLLECT { UNWIND listings AS listing UNWIND listing.areas AS area RETURN DISTINCT area ORDER BY area } AS areas,
       COLLECT { UNWIND posts AS post UNWIND post.tracks AS track RETURN DISTINCT track ORDER BY track } AS tracks,
       COLLECT { UNWIND listings AS listing UNWIND listing.labels AS label RETURN DISTINCT label ORDER BY label } AS labels,
       COLLECT {
         UNWIND CASE WHEN size(stated) > 0 THEN stated ELSE latest END AS id
         MATCH (:Institution {id: id})-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(place WHERE place.key IS NOT NULL)
         RETURN place.key AS key
         UNION
         UNWIND archived AS author UNWIND author.latest_places AS key RETURN key
       } AS places,
       coalesce(nullIf([listing IN listings WHERE listing.country IS NOT NULL | listing.country], []), COLLECT {
         UNWIND CASE WHEN size(stated) > 0 THEN stated ELSE latest END AS id
         MATCH (place:Institution {id: id} WHERE place.country IS NOT NULL)
         RETURN place.country AS country
         UNION ALL
         UNWIND archived AS author UNWIND author.latest_countries AS country RETURN country
       }) AS countries,
       [paper IN papers | paper {.id, .title, .abstract, .keywords, .year}] AS papers
ORDER BY id
