// Remove some of the conflicts that rules found at $conference, and say how many.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(:Reviewer)-[conflict:CONFLICTS_WITH|CLEARED]->()
WHERE conflict.rule <> 'declared'
WITH conflict LIMIT 50000
DELETE conflict
RETURN count(*) AS removed
