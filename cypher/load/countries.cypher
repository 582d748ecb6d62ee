// Give every spelling of an institution its country. $rows: {key, country}
UNWIND $rows AS row
MATCH (institution:Institution {key: row.key})
SET institution.country = row.country
