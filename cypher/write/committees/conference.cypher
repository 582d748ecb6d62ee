// Add the conference $name of this $year, or note that $load gave to it too.
MERGE (conference:Conference {name: $name})
ON CREATE SET conference.year = $year
SET conference.loads = [each IN coalesce(conference.loads, []) WHERE each <> $load] + $load
