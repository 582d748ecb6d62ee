"""The words of institutions' names in their short spellings, and what kind of body each suggests."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any

from collegium.text import fold, words


def facts(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


_WORDS = facts("words")
_SHORT = {word: short for short, spellings in _WORDS["short"].items() for word in spellings.split()}
_STEM = re.compile("|".join([r"\w+ol(?=og)", *_WORDS["stems"].split()]))
_IGNORED = set(_WORDS["ignored"].split())
_JOINED = re.compile(
    r"(?<=\w)['`](?=s\b|an\b|i\b)|(?<=jiao) (?=tong)|(?<=\b\w)\.(?=\w\b)|(?<=\b\w) ?& ?(?=\w\b)"
)

COMPANY_FORMS = set(_WORDS["company_forms"].split())
DEPARTMENT, UNIT, ORGANISATION, STREET, SUBJECT, NATIONAL, _LOCAL = (
    set(_WORDS["kinds"][kind].split())
    for kind in ("department", "unit", "organisation", "street", "subject", "national", "local")
)
_COMMON = DEPARTMENT | UNIT | ORGANISATION | SUBJECT | NATIONAL | _LOCAL | {"univ"}


@lru_cache(maxsize=200_000)
def terms(text: str) -> tuple[str, ...]:
    """ "The University of St. Andrews" as univ, st, andrews. A last letter counts, as in "Lab A"."""
    found = words(_JOINED.sub("", fold(text)))
    kept = [word for word in found[:-1] if word not in _IGNORED]
    kept += [word for word in found[-1:] if len(word) == 1 or word not in _IGNORED]
    return tuple(map(_shortened, kept))


def is_common(name: tuple[str, ...]) -> bool:
    """Whether many places can have a body of this name, as they have an "Institute of Archaeology"."""
    return _COMMON.issuperset(name)


def _shortened(word: str) -> str:
    return _SHORT.get(word) or (stem[0] if (stem := _STEM.match(word)) else word)
