// The policy of $conference as JSON, if it has its own.
MATCH (conference:Conference {name: $conference}) WHERE conference.policy IS NOT NULL
RETURN [] AS key, conference.policy AS value
