// Store the next run of $conference, with the properties $run and, under `paper` and `reviewer`, its $pairs,
// $alternates, $panels, $loads and, if it was drawn, $chances.
MATCH (conference:Conference {name: $conference})
SET conference.runs = coalesce(conference.runs, 0) + 1
CREATE (run:Run {conference: $conference, number: conference.runs, created: datetime()})-[:RUN_OF]->(conference)
SET run += $run
WITH conference, run
SET conference.latest_runs = COLLECT {
  MATCH (stored:Run)-[:RUN_OF]->(conference)
  WITH coalesce(stored.role, 'reviewer') AS role, max(stored.number) AS number
  RETURN number ORDER BY number
}
WITH run
CALL (run) {
  UNWIND [['ASSIGNED', $pairs], ['ALTERNATE', $alternates]] AS role
  UNWIND role[1] AS row
  MATCH (reviewer:Reviewer {conference: $conference, id: row.reviewer})
  MATCH (submission:Submission {conference: $conference, id: row.paper})
  CREATE (reviewer)-[pair:$(role[0])]->(submission)
  SET pair = row {.*, paper: null, reviewer: null, run: run.number}
}
CALL (run) {
  UNWIND $panels AS row
  MATCH (submission:Submission {conference: $conference, id: row.paper})
  CREATE (run)-[panel:PANEL]->(submission)
  SET panel = row {.*, paper: null}
}
CALL (run) {
  UNWIND $loads AS row
  MATCH (reviewer:Reviewer {conference: $conference, id: row.reviewer})
  CREATE (run)-[load:LOAD]->(reviewer)
  SET load = row {.*, reviewer: null}
}
CALL (run) {
  UNWIND $chances AS row
  MATCH (reviewer:Reviewer {conference: $conference, id: row.reviewer})
  MATCH (submission:Submission {conference: $conference, id: row.paper})
  CREATE (reviewer)-[:HAD_CHANCE {run: run.number, chance: row.score}]->(submission)
}
RETURN run.number AS number
