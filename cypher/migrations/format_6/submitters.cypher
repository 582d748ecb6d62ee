// Everyone who wrote a submission.
MATCH (author:Author)-[:WROTE]->(:Submission)
RETURN DISTINCT author.id AS id
