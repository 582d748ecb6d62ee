// What the members of $conference with these $ids, from the table $kind, declared as their collaborators.
MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(member)
WHERE member.id IN $ids AND member:Reviewer = ($kind = 'reviewers')
RETURN elementId(member) AS element, member.id AS id, coalesce(member.collaborators, []) AS collaborators
