// The statements that make the indexes, but for those that a constraint or a new graph brings.
SHOW INDEXES YIELD type, owningConstraint, createStatement
WHERE owningConstraint IS NULL AND type <> 'LOOKUP'
RETURN createStatement AS statement
