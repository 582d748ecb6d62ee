// Note the digest of the $inputs from which the conflicts of $conference were found, or null while they are not whole.
MATCH (conference:Conference {name: $conference})
SET conference.conflict_inputs = $inputs
