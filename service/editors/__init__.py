"""A journal editor's work: the pool of reviewers, and the parts of the search for one manuscript's."""
