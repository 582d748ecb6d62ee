// The $property of those members of $conference that have it and the $label.
MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(member)
WHERE $label IN labels(member) AND member[$property] IS NOT NULL
RETURN [member.id] AS key, member[$property] AS value
