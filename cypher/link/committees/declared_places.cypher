// The ids of the institutions in the past posts and the collaborators that the people of $conference declare.
MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
UNWIND coalesce(side.stay_keys, []) + coalesce(side.collaborator_keys, []) AS key
WITH DISTINCT key WHERE key STARTS WITH '='
RETURN substring(key, 1) AS id
