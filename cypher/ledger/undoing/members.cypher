// The members of labs whom $load named.
MATCH (:Lab)<-[:MEMBER_OF]-(author:Author) WHERE $load IN author.loads
RETURN DISTINCT author.id AS id
