// How many assignments rest on submissions or reviewers that only $load gave.
MATCH (node:Submission|Reviewer)-[assignment:ASSIGNED]-() WHERE node.loads = [$load]
RETURN count(DISTINCT assignment) AS assignments
