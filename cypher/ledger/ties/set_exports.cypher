// The last exports of $conference. A run's time tells it from one of the same number that an undo has removed.
// $rows: {key: [system, role], value: {run, created, since} or null}
MATCH (conference:Conference {name: $conference})
UNWIND $rows AS row
FOREACH (old IN [(conference)<-[old:EXPORTED {system: row.key[0], role: row.key[1]}]-() | old] | DELETE old)
WITH conference, row
MATCH (run:Run {conference: $conference, number: row.value.run})
WHERE toString(datetime.truncate('second', run.created)) = row.value.created
CREATE (run)-[:EXPORTED {system: row.key[0], role: row.key[1], since: row.value.since}]->(conference)
