"""How complete the data is, and what follows from that."""

from dataclasses import dataclass
from typing import Literal

from collegium.reports.loads import CutLoad

Support = Literal["supported", "limited", "not supported"]


@dataclass(frozen=True)
class Share:
    field: str
    count: int
    total: int  # of papers, but of authors for ORCIDs
    share: float

    @property
    def percent(self) -> str:
        """Only all is 100%, and only none is 0%."""
        rounded = round(100 * self.share)
        return f"{min(max(rounded, 1), 99) if 0 < self.count < self.total else rounded}%"


@dataclass(frozen=True)
class Verdict:
    answer: str
    support: Support
    basis: str
    improvements: list[str]  # what helps most comes first


@dataclass(frozen=True)
class Quality:
    papers: int
    uncounted: int  # retracted papers and notices, which are in no other figure
    shares: list[Share]
    answers: list[Verdict]
    cut_loads: list[CutLoad]  # with one, every figure here is of part of the data
