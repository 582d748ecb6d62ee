"""Answers to: which lab can meet this demand?"""

from dataclasses import dataclass

from collegium.answers.evidence import Evidence


@dataclass(frozen=True)
class LabMatch:
    id: str
    name: str
    institution: str | None
    rank: int
    score: float
    weak: bool
    terms: list[str]
    evidence: list[Evidence]
