// Hand the outputs of each placeholder to the one described lab that has its name.
MATCH (placeholder:Lab {placeholder: true})
MATCH (lab:Lab) WHERE lab.placeholder IS NULL AND toLower(lab.name) = toLower(placeholder.name)
WITH placeholder, collect(lab) AS labs WHERE size(labs) = 1
WITH placeholder, labs[0] AS lab
CALL (placeholder, lab) {
  MATCH (placeholder)-[old:PRODUCED]->(output)
  MERGE (lab)-[made:PRODUCED]->(output)
  ON CREATE SET made = properties(old)
}
DETACH DELETE placeholder
