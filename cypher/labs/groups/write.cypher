// $rows: {id, institution, members}, with the most prolific member first. $provisional is true or null.
UNWIND $rows AS row
MATCH (institution:Institution {id: row.institution}), (head:Author {id: row.members[0]})
MERGE (lab:Lab {id: row.id})
ON CREATE SET lab.inferred = true
WITH row, institution, head, lab WHERE lab.inferred
SET lab.name = 'Group of ' + coalesce(head.name, head.id), lab.provisional = $provisional
MERGE (lab)-[:PART_OF]->(institution)
FOREACH (old IN [()-[old:MEMBER_OF]->(lab) | old] | DELETE old)
WITH row, institution, lab
UNWIND row.members AS id
MATCH (member:Author {id: id})
CREATE (member)-[:MEMBER_OF]->(lab)
RETURN lab.id AS id, lab.name AS name, institution.name AS institution, collect(member.name) AS members
