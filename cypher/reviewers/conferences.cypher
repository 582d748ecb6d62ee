// Every conference and its size, without those who were withdrawn.
MATCH (conference:Conference)
RETURN conference.name AS name, conference.year AS year, conference.policy AS policy,
       COUNT { (conference)<-[:SUBMITTED_TO]-(member WHERE member.withdrawn IS NULL) } AS submissions,
       COUNT { (conference)<-[:SERVES_ON]-(member WHERE member.withdrawn IS NULL) } AS reviewers,
       coalesce(conference.runs, 0) AS runs
ORDER BY name
