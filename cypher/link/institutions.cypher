// Every institution with its parents. `kept` are those that a table lists or a lab is part of.
MATCH (institution:Institution)
RETURN institution.id AS id, [(institution)-[:PART_OF]->(parent) | parent.id] AS parents,
       size(institution.listings) > 0 OR EXISTS { (institution)<-[:PART_OF]-(lab:Lab WHERE lab.inferred IS NULL) } AS kept
