// The run of each role that was last exported from $conference to each system, and the one exported before it.
MATCH (:Conference {name: $conference})<-[export:EXPORTED]-(run:Run)
RETURN [export.system, export.role] AS key,
       {run: run.number, created: toString(datetime.truncate('second', run.created)), since: export.since} AS value
