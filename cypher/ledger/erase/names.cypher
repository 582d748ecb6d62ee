// Take people out of what rows of the table $kind made at $conference. $rows: {key, names, whole}
UNWIND $rows AS row
CALL (row) {
  MATCH (reviewer:Reviewer {conference: $conference, id: row.key}) WHERE $kind = 'reviewers' AND row.whole
  DETACH DELETE reviewer
}
CALL (row) {
  MATCH (patent:Patent) WHERE $kind = 'patents' AND row.key IN patent.numbers
  SET patent.inventors = [name IN patent.inventors WHERE NOT name IN row.names],
      patent.applicants = [name IN patent.applicants WHERE NOT name IN row.names]
}
CALL (row) {
  MATCH ()-[made:PRODUCED]->(output) WHERE $kind = 'outputs' AND (output.id = row.key OR row.key IN output.other_ids)
  SET made.authors = [name IN made.authors WHERE NOT name IN row.names]
}
MATCH (author:Author)-[tie:WROTE|MEMBER_OF]->(other:Lab|Submission {id: row.key})
WHERE coalesce(tie.name, author.name) IN row.names
  AND (($kind = 'labs' AND other:Lab) OR ($kind = 'submissions' AND other.conference = $conference))
DELETE tie
WITH DISTINCT author WHERE NOT (author)-[:AUTHORED|WROTE|MEMBER_OF]->()
DETACH DELETE author
