// The runs of the $conferences.
MATCH (run:Run)-[:RUN_OF]->(conference:Conference) WHERE conference.name IN $conferences
RETURN run {
  .conference, .number, .settings, .inputs, .pairs, .total, .mean, .worst, .coverage, .weak, .unfilled,
  .encoders, .solver_seconds, .gap, role: coalesce(run.role, 'reviewer'), created: toString(datetime.truncate('second', run.created))
} AS run
ORDER BY run.number
