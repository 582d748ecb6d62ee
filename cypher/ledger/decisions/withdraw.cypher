// Delete the decision with this $number, and return what it was about.
MATCH (decision:Decision {number: $number})
WITH decision, decision.kind AS kind, decision.papers AS papers
DELETE decision
RETURN kind, papers
