// The conferences at which conflicts that rules found are stored.
MATCH (conference:Conference)
WHERE EXISTS { (conference)<-[:SERVES_ON]-()-[conflict:CONFLICTS_WITH|CLEARED WHERE conflict.rule <> 'declared']->() }
RETURN conference.name AS id
