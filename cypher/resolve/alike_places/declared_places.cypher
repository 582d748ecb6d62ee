// The ids of the institutions that $conference knows without a node: those of past posts, of declared
// collaborators, and of the bylines in its archive.
MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
UNWIND [side.stay_keys, side.collaborator_keys] + [(side)-[:IS|MAY_BE|MAY_HAVE_WRITTEN]-(person) | person.stay_keys] AS keys
UNWIND keys AS key
WITH DISTINCT key WHERE key STARTS WITH '='
RETURN substring(key, 1) AS id
