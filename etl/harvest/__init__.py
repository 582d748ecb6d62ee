"""Fetch works from OpenAlex: `selection` says which, `client` asks, and `fetching` saves and resumes."""
