"""The works behind an answer."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Evidence:
    """A work that supports an answer. Its score is its similarity, or for a rising star its citations."""

    id: str
    title: str
    year: int | None
    score: float
    kind: str = "paper"


def with_evidence(row: dict[str, Any]) -> dict[str, Any]:
    """A stored answer, with its evidence as records."""
    return row | {"evidence": [Evidence(**work) for work in row["evidence"]]}
