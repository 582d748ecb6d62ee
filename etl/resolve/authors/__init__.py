"""Decide which names on bylines are one person. `plan` is the way in, and `same_person` has the rules."""
