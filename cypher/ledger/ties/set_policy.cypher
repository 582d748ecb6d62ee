// The policy of $conference. $rows: {value: JSON, or null for the default}
MATCH (conference:Conference {name: $conference})
UNWIND $rows AS row
SET conference.policy = row.value
