"""How well the search for experts does on a graph's own latest papers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExpertFigures:
    method: str
    sought: str  # "own authors" or "cited authors"
    papers: int  # those for which someone is sought
    mrr: float  # the mean of 1 / rank of the best-placed person who is sought
    top_1: float
    top_10: float


@dataclass(frozen=True)
class ExpertEvaluation:
    from_year: int
    indexed: int  # the number of earlier papers
    figures: list[ExpertFigures]
