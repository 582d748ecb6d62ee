"""The parts of the search for one manuscript's reviewers, which `service/reviewers/ask.py` leads."""
