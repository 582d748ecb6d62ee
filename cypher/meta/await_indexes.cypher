// Wait until new indexes can be used.
CALL db.awaitIndexes(1800)
