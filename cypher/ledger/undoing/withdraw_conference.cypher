// Delete the conference that only $load gave anything, with its runs.
MATCH (conference:Conference) WHERE conference.loads = [$load]
FOREACH (each IN [(conference)<--(each) | each] | DETACH DELETE each)
DETACH DELETE conference
