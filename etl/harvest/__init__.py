"""Fetch works from OpenAlex: `reviewers` and `selection` say which, `client` asks, `fetching` saves."""
