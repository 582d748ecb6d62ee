// Every patent, with what tells its family and what names its makers.
MATCH (patent:Patent)
RETURN patent.id AS id, patent.year AS year, patent.abstract IS NOT NULL AS has_abstract,
       patent.from_export IS NOT NULL AS from_export,
       coalesce(patent.family_keys, []) AS family_keys, coalesce(patent.numbers, []) AS numbers,
       coalesce(patent.inventors, []) AS inventors, coalesce(patent.applicants, []) AS applicants
ORDER BY id
