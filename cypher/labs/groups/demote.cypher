// Leave the inferred groups to the next build, as if no user had asked for them.
MATCH (lab:Lab {inferred: true})
SET lab.provisional = true
