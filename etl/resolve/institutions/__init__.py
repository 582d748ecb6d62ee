"""Decide which names are one institution: `addresses` reads affiliations, and `directory` matches them."""
