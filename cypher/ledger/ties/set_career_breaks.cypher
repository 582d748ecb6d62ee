// $rows: {key: [author], value: the years that they were away, or null}
UNWIND $rows AS row
MATCH (author:Author {id: row.key[0]})
SET author.career_breaks = row.value
