// The members of the labs with these $ids.
UNWIND $ids AS key
MATCH (:Lab {id: key})<-[:MEMBER_OF]-(member)
RETURN DISTINCT member.id AS id
