"""Answers to: which journal suits this manuscript?"""

from dataclasses import dataclass

from collegium.answers.evidence import Evidence


@dataclass(frozen=True)
class JournalMatch:
    id: str
    name: str
    rank: int
    score: float
    weak: bool
    terms: list[str]
    evidence: list[Evidence]
