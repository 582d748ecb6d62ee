"""A manuscript as the models see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from collegium.ml.arrays import Floats
from collegium.ml.terms import terms

BRIEF_TERMS = 30


@dataclass(frozen=True)
class Question:
    text: str
    keywords: list[str] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    authors: int = 0
    ties: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by venue, from `journals/ties`
    vector: Floats | None = None
    by_words: bool = True  # false where the papers are in another language
    familiarity: float | None = None  # where it was judged in another encoder's terms

    @cached_property
    def terms(self) -> list[str]:
        return terms(self.text)

    @property
    def brief(self) -> bool:
        """Whether it is little more than a title."""
        return len(self.terms) < BRIEF_TERMS
