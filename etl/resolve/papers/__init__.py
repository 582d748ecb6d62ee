"""Decide which records are one paper, and which of their values it takes. `plan` is the way in."""
