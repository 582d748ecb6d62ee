// The submission to $conference with exactly this $id.
MATCH (submission:Submission {conference: $conference, id: $id}) RETURN submission.id AS id
