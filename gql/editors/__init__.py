"""A journal editor's fields: the search for reviewers, and the journal's pool."""
