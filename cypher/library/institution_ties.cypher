// The institutions that one writes papers with, the people who tie them, and their latest joint papers.
// A paper counts by the affiliations on its own byline, and an institution includes its parts. A tie takes two
// people, so one person's two affiliations are none. A byline of over 100 authors is left out.
//
// $institution (institution): whose, by id
// $other (institution = null): only the tie with this one, by id
// $since (year = null): only papers of this year or later
// $top (count = 10): how many to give
// Build step: authors
MATCH (:Institution {id: $institution})<-[:PART_OF*0..5]-(part:Institution)
WITH collect(DISTINCT part) AS parts, collect(DISTINCT part.id) AS own
UNWIND parts AS part
MATCH (part)<-[:AFFILIATED_WITH]-(ours)-[byline:AUTHORED]->(paper:Paper&!Uncounted)
WHERE part.id IN byline.institutions AND paper.author_count <= 100 AND ($since IS NULL OR paper.year >= $since)
WITH own, paper, collect(DISTINCT ours) AS ours
MATCH (paper)<-[byline:AUTHORED]-(theirs) WHERE ours <> [theirs]
UNWIND [id IN byline.institutions WHERE NOT id IN own] AS id
MATCH (place:Institution {id: id})-[:PART_OF*0..5]->(partner:Institution)
WHERE CASE WHEN $other IS NULL THEN partner = place ELSE partner.id = $other END
WITH partner, paper, theirs ORDER BY coalesce(paper.year, 0) DESC, paper.id
WITH partner, collect(DISTINCT paper) AS papers, min(paper.year) AS first_year, max(paper.year) AS last_year,
     collect(DISTINCT [theirs, paper]) AS bylines
// Neo4j Browser sends a typed 10 as 10.0.
ORDER BY size(papers) DESC, partner.id LIMIT toInteger($top)
RETURN partner.id AS id, partner.name AS name, size(papers) AS papers, first_year, last_year,
       COLLECT {
         UNWIND bylines AS byline
         WITH byline[0] AS person, count(*) AS joint
         RETURN person ORDER BY joint DESC, person.id LIMIT 3
       } AS their_people,
       papers[..3] AS evidence
