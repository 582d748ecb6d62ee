// Those of the institutions with these $ids that are known from more than the lists of $conference.
MATCH (place:Institution) WHERE place.id IN $ids AND (
  EXISTS { (load:Load WHERE load.id IN place.loads AND load.conference IS NULL) }
  OR EXISTS { (place)<-[:AFFILIATED_WITH]-() }
)
RETURN place.id AS id
UNION
// Papers that came with the conference give no AFFILIATED_WITH until the next build.
MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-()-[:IS|WROTE]-(author:Author)
WITH DISTINCT author
MATCH (author)-[byline:AUTHORED]->()
UNWIND byline.institutions AS id
WITH id WHERE id IN $ids
RETURN id
UNION
MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-()--(author:ArchivedAuthor)
UNWIND author.stay_keys AS key
WITH DISTINCT substring(key, 1) AS id WHERE id IN $ids
RETURN id
