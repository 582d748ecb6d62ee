"""What the search for one manuscript's reviewers returns."""

from dataclasses import dataclass
from typing import Annotated

from collegium.answers.evidence import Evidence
from collegium.answers.fields import RANK, TERMS, WEAK, Id
from collegium.answers.reviewers.assignments import ConflictOfInterest


@dataclass(frozen=True)
class Expert:
    """An author who could review a manuscript."""

    id: Annotated[Id, "Their id as an author."]
    name: Annotated[str, "Their name."]
    rank: Annotated[int, RANK]
    score: Annotated[float, "Their affinity with the manuscript."]
    weak: Annotated[bool, WEAK]
    orcid: Annotated[str | None, "Their ORCID."]
    email: Annotated[str | None, "Their e-mail address."]
    institution: Annotated[str | None, "The latest known."]
    papers: Annotated[int, "How many they have in the graph."]
    last_year: Annotated[int | None, "Of their latest paper."]
    cited: Annotated[int, "How many of their papers the manuscript cites."]
    terms: Annotated[list[str], TERMS]
    evidence: Annotated[list[Evidence], "Their closest papers."]


@dataclass(frozen=True)
class Experts:
    """The best reviewers for one manuscript."""

    experts: Annotated[list[Expert], "The best first."]
    conflicted: Annotated[list[ConflictOfInterest], "Why others who would have been among them are not."]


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
    """How well the search for experts does on a graph's own latest papers."""

    from_year: int
    indexed: int  # the number of earlier papers
    figures: list[ExpertFigures]
