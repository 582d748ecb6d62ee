// The authors whom the rows of labs, patents, submissions and reviewers stand for, by table and key.
// A tie is `settled` if the chair said so, by an id or a decision.
CALL () {
  MATCH (author:Author)-[:MEMBER_OF]->(lab:Lab WHERE lab.inferred IS NULL)
  RETURN author, 'labs' AS kind, null AS conference, lab.id AS key, null AS name, false AS settled
  UNION
  MATCH (author:Author)-[:INVENTED]->(patent)
  UNWIND patent.numbers AS key
  RETURN author, 'patents' AS kind, null AS conference, key, null AS name, false AS settled
  UNION
  MATCH (author:Author)-[wrote:WROTE]->(submission)
  RETURN author, 'submissions' AS kind, submission.conference AS conference, submission.id AS key, wrote.name AS name,
         false AS settled
  UNION
  MATCH (author:Author)<-[link:IS]-(:Reviewer)-[:SAME_AS*0..2]-(reviewer)
  RETURN author, 'reviewers' AS kind, reviewer.conference AS conference, reviewer.id AS key, null AS name,
         link.basis IN ['settled', 'id'] AS settled
}
RETURN author.id AS author, kind, conference, key, coalesce(settled, false) AS settled,
       [coalesce(name, author.name, author.id)] + coalesce(author.other_names, []) AS names
