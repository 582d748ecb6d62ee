"""Countries by their ISO codes, from their names in English and Chinese and in Web of Science's addresses."""

import re
from functools import cache, lru_cache

from collegium.text import slug, word_lists

_OTHER_NAMES = word_lists(__file__, "countries.toml")
_AMERICAN = re.compile(r"(?:.* )?USA|[A-Z]{2} \d{5}(?:-\d{4})?")


@lru_cache(maxsize=10_000)
def country_code(name: str) -> str | None:
    return _codes().get(slug(name))


def address_country(address: str) -> str | None:
    """An address ends in its country, or if it is an old American one in a state and a ZIP code."""
    end = address.rpartition(",")[2].strip(" .")
    if _AMERICAN.fullmatch(end):
        return "US"
    return country_code(end) if len(end) > 2 or end == "UK" else None  # "CA" is California, not Canada


@cache
def _codes() -> dict[str, str]:
    from babel import Locale

    names = [pair for language in ("en", "zh") for pair in Locale(language).territories.items()]
    names += [(code, name) for code, others in _OTHER_NAMES.items() for name in others]
    return {slug(text): code for code, name in names if code.isalpha() for text in (code, name)}
