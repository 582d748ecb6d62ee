// Tie authors in the archive of $conference to its reviewers and submissions.
// $rows: {id, properties, ties: [{type, end: the id of the reviewer or submission, properties}]}
UNWIND $rows AS row
MATCH (author:ArchivedAuthor {archive: $conference, id: row.id})
SET author += row.properties
WITH author, row
UNWIND row.ties AS tie
CALL (author, tie) {
  MATCH (reviewer:Reviewer {conference: $conference, id: tie.end}) WHERE tie.type <> 'MAY_HAVE_WRITTEN'
  CREATE (reviewer)-[link:$(tie.type)]->(author) SET link = tie.properties
}
MATCH (submission:Submission {conference: $conference, id: tie.end}) WHERE tie.type = 'MAY_HAVE_WRITTEN'
CREATE (author)-[link:MAY_HAVE_WRITTEN]->(submission) SET link = tie.properties
