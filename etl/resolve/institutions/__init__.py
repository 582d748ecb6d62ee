"""Decide which names are one institution: `addresses` reads affiliations, and `directory` matches them."""

from collegium.etl.resolve.institutions.addresses import parents_in, places  # noqa: F401 (moved)
from collegium.etl.resolve.institutions.keys import institution_key  # noqa: F401 (moved)
