// The name of every conference.
MATCH (conference:Conference) RETURN conference.name AS id ORDER BY id
