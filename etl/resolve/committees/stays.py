"""Read an entry of `other_affiliations`, such as "North University <north.edu> (until 2019)"."""

import re
import unicodedata
from typing import NamedTuple

from collegium.etl.resolve.committees.collaborators import institution_keys
from collegium.etl.resolve.committees.domains import organisation_domain
from collegium.tables.cells import as_year

_YEARS = re.compile(r"\((?:until |to |至 ?|\d{4} ?[-–—至] ?)?(\d{4})年?\)$|\(\d{4} ?[-–—至][^()\d]*\)$", re.I)
_DOMAIN = re.compile(r"<([^<>]*)>")


class Stay(NamedTuple):
    key: str  # of the institution's name, or its domain
    name: str
    until: int | None  # None while it lasts


def stays_in(entry: str) -> list[Stay]:
    """Give the stay once for each key by which its institution can be known."""
    text = unicodedata.normalize("NFKC", entry)
    until = as_year(years[1] or "") if (years := _YEARS.search(text)) else None
    name = _DOMAIN.sub("", _YEARS.sub("", text)).strip()
    keys = [*institution_keys(name), *map(organisation_domain, _DOMAIN.findall(text))]
    return [Stay(key, name or key, until) for key in dict.fromkeys(keys) if key]


def stay_entry(name: str, domain: str, until: int | None) -> str:
    return " ".join(filter(None, [name, domain and f"<{domain}>", f"(until {until})" if until else ""]))
