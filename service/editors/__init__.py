"""A journal's pool of reviewers, and who its people are. `service/reviewers/experts/` searches among them."""
