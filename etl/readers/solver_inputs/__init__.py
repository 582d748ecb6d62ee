"""Read the files of a chair who assigns reviewers: scores, constraints, quotas, expertise and policies."""
