"""Weigh the evidence that two names are one person's, and say how much is needed."""

from collegium.etl.resolve.authors.individuals import Individual
from collegium.etl.resolve.authors.spellings import Likeness

# What one shared clue is worth, and all of its kind together.
WEIGHTS = {
    "self-citation": (2.0, 3.0),
    "co-author": (2.0, 4.0),
    "common co-author": (1.0, 3.0),
    "initials": (0.5, 1.5),
    "institution": (1.5, 1.5),
    "venue": (0.5, 0.5),
    "reference": (0.25, 1.0),
    "keyword": (0.25, 0.5),
}
SOME, STRONG = 0.5, 1.5
NEEDED = (0.0, 0.0, 1.0, STRONG, 2.0)  # by the commonness of the name
SILENT_YEARS = 30


def shared(one: Individual, other: Individual) -> dict[str, int]:
    found: dict[str, int] = {}  # a Counter takes several times as long to make
    for kind, _ in one.clues & other.clues:
        found[kind] = found.get(kind, 0) + 1
    found.pop("paper", None)
    if citations := one.citations_of(other) + other.citations_of(one):
        found["self-citation"] = citations
    return found


def weight(clues: dict[str, int]) -> float:
    return sum(min(count * WEIGHTS[kind][0], WEIGHTS[kind][1]) for kind, count in clues.items())


def needed(one: Individual, other: Individual) -> float:
    """The weight of evidence that it takes to join two people. The more common name decides."""
    commonness = max(one.commonness, other.commonness)
    least = max(NEEDED[commonness], STRONG * (one.likeness(other) == Likeness.LOOSE))
    here, there = one.places, other.places
    if commonness and here and there and here.isdisjoint(there):
        least += SOME
    first, second = one.years, other.years
    if first and second and max(min(first) - max(second), min(second) - max(first)) > SILENT_YEARS:
        least += STRONG
    return least
