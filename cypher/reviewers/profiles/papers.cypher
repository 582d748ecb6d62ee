// The papers of $reviewer at $conference, under any listing, the latest first.
MATCH (:Reviewer {conference: $conference, id: $reviewer})-[:SAME_AS*0..2]-(listing)
WITH collect(DISTINCT listing) AS listings
WITH listings, COLLECT { UNWIND listings AS listing UNWIND listing.left_out AS id RETURN id } AS left_out
UNWIND listings AS listing
MATCH (listing)-[link:IS]->()-[:AUTHORED]->(paper:!Uncounted) WHERE NOT paper.id IN coalesce(link.skipped, [])
WITH DISTINCT paper, left_out, coalesce(paper.former_ids, []) + coalesce(paper.other_ids, []) + paper.id AS ids
RETURN paper.id AS id, paper.title AS title, paper.year AS year, paper.doi AS doi, ids,
       any(id IN ids WHERE id IN left_out) AS left_out
ORDER BY coalesce(year, 0) DESC, id
