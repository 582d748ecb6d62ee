// Every venue, with all that it is known by.
MATCH (venue:Venue)
RETURN venue.id AS id, coalesce(venue.written_name, venue.name, venue.id) AS name, venue.name_rank AS name_rank,
       venue.issn AS issn, venue.type AS type, coalesce(venue.aliases, []) AS aliases,
       coalesce(venue.abbreviations, []) AS abbreviations, EXISTS { (venue)<-[:PUBLISHED_IN]-() } AS has_papers,
       coalesce(venue.acronyms, []) AS acronyms, coalesce(venue.namings, []) AS namings,
       venue.proceedings IS NOT NULL AS proceedings, coalesce(venue.ccf_rank, venue.core_rank) IS NOT NULL AS ranked,
       [(venue)-[:LISTED_AS]->(listing) WHERE listing.key IS NOT NULL | listing.key] AS listings
ORDER BY id
