// Where the authors with the ids in $ids work, and which of them have written or worked together.
// A lab that may list only a namesake does not say where its member works, so it is among the `doubted`.
UNWIND $ids AS id
MATCH (author:Author {id: id})
WITH author, [(author)-[tie:MEMBER_OF WHERE coalesce(tie.certain, true)]->(lab WHERE lab.inferred IS NULL) | lab] AS labs
RETURN author.id AS id, [lab IN labs | lab.id] AS labs,
       COLLECT {
         MATCH (author)-[:MEMBER_OF {certain: false}]->(lab)
         RETURN {id: lab.id, institutions: [(lab)-[:PART_OF*1..4]->(place) | place.id]}
       } AS doubted,
       COLLECT {
         MATCH (author)-[byline:AUTHORED]->()
         UNWIND byline.institutions AS key
         WITH DISTINCT key
         MATCH (:Institution {id: key})-[:PART_OF*0..3]->(place)
         RETURN place.id AS place
         UNION
         UNWIND labs AS lab
         MATCH (lab)-[:PART_OF*1..4]->(place)
         RETURN place.id AS place
       } AS institutions,
       COLLECT { MATCH (author)-[:AUTHORED]->(paper) RETURN paper.id } AS papers
