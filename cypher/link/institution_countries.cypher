// An institution whose addresses are in several countries is in the one that most of its bylines give.
MATCH (institution:Institution) WHERE size(institution.countries) > 1
WITH collect(institution.id) AS ids WHERE size(ids) > 0
MATCH ()-[byline:AUTHORED]->() WHERE byline.countries IS NOT NULL
UNWIND [id IN byline.institutions WHERE id IN ids] AS id
UNWIND byline.countries AS country
WITH id, country, count(*) AS bylines ORDER BY bylines DESC, country
WITH id, collect(country) AS countries
MATCH (institution:Institution {id: id})
SET institution.country = head([country IN countries + institution.countries WHERE country IN institution.countries])
