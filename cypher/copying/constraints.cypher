// The statements that make the constraints.
SHOW CONSTRAINTS YIELD createStatement
RETURN createStatement AS statement
