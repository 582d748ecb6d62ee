// Set the $property of members of $conference that have the $label. $rows: {key: [id], value}
UNWIND $rows AS row
CALL (row) {
  MATCH (member:Submission {conference: $conference, id: row.key[0]}) WHERE $label = 'Submission' RETURN member
  UNION
  MATCH (member:Reviewer {conference: $conference, id: row.key[0]}) WHERE $label = 'Reviewer' RETURN member
}
SET member[$property] = row.value
