"""How complete the data is, and what follows from that."""

from dataclasses import dataclass
from typing import Annotated, Literal

from collegium.reports.loads import CutLoad

Support = Literal["supported", "limited", "not supported"]


@dataclass(frozen=True)
class Share:
    """How many papers, or for ORCIDs authors, have a field."""

    field: Annotated[str, "Such as abstracts or references."]
    count: Annotated[int, "Those that have it."]
    total: Annotated[int, "All of them."]
    share: Annotated[float, "From 0 to 1."]

    @property
    def percent(self) -> str:
        """The share in whole percent. It is 100% only if all have the field, and 0% only if none does."""
        rounded = round(100 * self.share)
        return f"{min(max(rounded, 1), 99) if 0 < self.count < self.total else rounded}%"


@dataclass(frozen=True)
class Verdict:
    """Whether the data supports one of the four answers."""

    answer: Annotated[str, "reviewers, journals, stars or labs."]
    support: Annotated[Support, "supported, limited or `not supported`."]
    basis: Annotated[str, "What that rests on."]
    improvements: Annotated[list[str], "What to load. What helps most comes first."]


@dataclass(frozen=True)
class Quality:
    """How complete the data is."""

    papers: Annotated[int, "Those that count."]
    uncounted: Annotated[int, "Works that are retracted or no research papers, and count for nobody."]
    shares: Annotated[list[Share], "One for each field."]
    answers: Annotated[list[Verdict], "One for each answer."]
    cut_loads: Annotated[list[CutLoad], "With one, every figure here is of part of the data."]
