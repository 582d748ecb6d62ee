"""Decide who a conference's reviewers and submitters are, and read what they declare."""
