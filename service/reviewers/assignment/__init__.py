"""Assign a conference's reviewers, and read, repair and publish the runs."""
