"""Answers to: who are the rising stars?"""

from dataclasses import dataclass

from collegium.answers.evidence import Evidence


@dataclass(frozen=True)
class Star:
    """A forecast, and the author's record as it stood in the year `as_of`."""

    id: str
    name: str
    rank: int
    probability: float
    weak: bool
    cohort: int
    as_of: int
    papers: int
    citations: int
    coauthors: int
    factors: list[str]
    evidence: list[Evidence]
