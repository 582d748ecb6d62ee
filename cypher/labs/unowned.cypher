// The outputs that no lab produced, such as patents whose applicant is not known.
MATCH (output:Output) WHERE NOT ()-[:PRODUCED]->(output)
RETURN output.id AS id, output.kind AS kind, output.title AS title, output.abstract AS abstract,
       output.year AS year
ORDER BY id
