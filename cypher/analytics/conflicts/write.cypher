// What $rule found at $conference.
// $rows: {paper, reviewer, reason, notice, certain, author, works, institution, years, digest}
UNWIND $rows AS row
MATCH (reviewer:Reviewer {conference: $conference, id: row.reviewer})
MATCH (submission:Submission {conference: $conference, id: row.paper})
CREATE (reviewer)-[conflict:CONFLICTS_WITH {rule: $rule}]->(submission)
SET conflict += row {.reason, .notice, .certain, .author, .works, .institution, .years, .digest}
