"""Every cohort that `build` read, kept so that any method can be trained later without the graph."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

from collegium.ml.stars.careers import EARLY_YEARS
from collegium.ml.stars.cohort import Cohort
from collegium.ml.store import Parts

_FIELDS = [field.name for field in fields(Cohort)]


def pack(cohorts: Sequence[Cohort]) -> Parts:
    parts = {f"{at}.{name}": getattr(each, name) for at, each in enumerate(cohorts) for name in _FIELDS}
    return {"cohorts": len(cohorts), **parts}


def unpack(parts: Mapping[str, Any]) -> list[Cohort]:
    return [Cohort(*(parts[f"{at}.{name}"] for name in _FIELDS)) for at in range(parts["cohorts"])]


def newest(cohorts: Sequence[Cohort], last_year: int) -> dict[int, Cohort]:
    """By year, each cohort at the end of its fifth year, or as it stands now if it is younger."""
    ordered = sorted(cohorts, key=lambda each: each.year)
    return {each.year: each for each in ordered if each.age == EARLY_YEARS or each.as_of == last_year}
