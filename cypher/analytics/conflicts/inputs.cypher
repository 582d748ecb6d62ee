// The digest of what the stored conflicts of $conference were found from.
MATCH (conference:Conference {name: $conference})
RETURN conference.conflict_inputs AS id
