"""What the models of labs are built from and measured on: plain records, and labelled pairs of texts."""

import random
from typing import Any, NamedTuple, NotRequired, TypedDict

from collegium.answers.labs.pairs import TextPair

WITHHELD = 0.1


class WorkRecord(TypedDict):
    """An output, or a lab's own description."""

    id: str
    kind: str
    title: str | None
    abstract: str | None
    year: int | None
    members: NotRequired[list[str]]  # the ids of the lab's members who made it
    named: NotRequired[list[str]]  # the names on it, if no member is known to have made it


class LabRecord(TypedDict):
    id: str
    name: str
    description: str | None
    region: str | None
    institution: str | None
    institutions: list[str]  # its own, and those that it is part of
    inferred: bool
    provisional: bool  # a build proposed it, and no user asked for it
    members: list[list[Any]]  # the id, name and e-mail address of each, the most prolific first
    outputs: NotRequired[list[WorkRecord]]  # an index keeps these apart from its labs


class DemandOutcomes(NamedTuple):
    problem: str  # the demand's text without boilerplate
    statuses: dict[str, str]  # by the ids of the labs that it was put to


def split(pairs: list[TextPair], seed: int) -> tuple[list[TextPair], list[TextPair]]:
    """Withhold a tenth of the first texts for the test, each with all its pairs."""
    firsts = list(dict.fromkeys(pair.first for pair in pairs))
    withheld = set(random.Random(seed).sample(firsts, round(WITHHELD * len(firsts))))
    tests = [pair for pair in pairs if pair.first in withheld]
    return [pair for pair in pairs if pair.first not in withheld], tests


def sample(pairs: list[TextPair], limit: int | None) -> list[TextPair]:
    """The sample is the same whatever the seed, so that runs can be compared."""
    return random.Random(0).sample(pairs, limit) if limit and limit < len(pairs) else pairs
