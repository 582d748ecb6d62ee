// Every venue, with all that it is known by.
MATCH (venue:Venue)
RETURN venue.id AS id, coalesce(venue.name, venue.id) AS name, venue.name_rank AS name_rank,
       venue.issn AS issn, venue.type AS type, coalesce(venue.aliases, []) AS aliases,
       coalesce(venue.abbreviations, []) AS abbreviations, EXISTS { (venue)<-[:PUBLISHED_IN]-() } AS has_papers,
       [(venue)-[:LISTED_AS]->(listing) WHERE listing.key IS NOT NULL | listing.key] AS listings
ORDER BY id
