// Forget the doubts and published versions of the papers with the ids in $rows.
UNWIND $rows AS id
MATCH (:Paper {id: id})-[tie:MAY_DUPLICATE|PREPRINT_OF]->()
DELETE tie
