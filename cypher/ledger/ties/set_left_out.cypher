// Leave papers out of profiles at $conference. $rows: {key: [reviewer, paper], value: true, or null to count it again}
UNWIND $rows AS row
WITH row.key[0] AS id, collect(row.key[1]) AS changed, collect(CASE WHEN row.value THEN row.key[1] END) AS added
MATCH (reviewer:Reviewer {conference: $conference, id: id})
WITH reviewer, COLLECT {
  UNWIND [paper IN coalesce(reviewer.left_out, []) WHERE NOT paper IN changed] + added AS paper
  RETURN paper ORDER BY paper
} AS papers
SET reviewer.left_out = nullIf(papers, [])
