// Delete the conference that only $load gave anything, with its runs.
MATCH (conference:Conference) WHERE conference.loads = [$load]
FOREACH (part IN [(conference)<--(part) | part] | DETACH DELETE part)
DETACH DELETE conference
