"""One node for each institution: `addresses` reads names, `directory` resolves them, `writing` stores."""

from collegium.etl.resolve.institutions.addresses import parents_in, places
from collegium.etl.resolve.institutions.keys import institution_key
from collegium.etl.write.institutions import reset_hierarchy, write_hierarchy, write_institutions

__all__ = [
    "institution_key",
    "parents_in",
    "places",
    "reset_hierarchy",
    "write_hierarchy",
    "write_institutions",
]
