"""Split papers by time, into those to learn from and those to ask about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from collegium.text import fingerprint

Paper = dict[str, Any]
ENOUGH_LATER = 1_000


@dataclass(frozen=True)
class Split:
    from_year: int | None
    earlier: list[Paper]
    later: list[Paper]

    def asked(self, most: int) -> list[Paper]:
        return sorted(self.later, key=_lot)[:most]


def split_by_time(papers: Sequence[Paper], from_year: int | None = None) -> Split:
    """The latest years that hold a tenth of the papers. If those are over half, a random fifth instead."""
    year = from_year or _latest_tenth(papers)
    if year:
        later = {paper["id"] for paper in papers if (paper["year"] or 0) >= year}
    else:
        later = {paper["id"] for paper in sorted(papers, key=_lot)[: len(papers) // 5]}
    return Split(
        year,
        [paper for paper in papers if paper["id"] not in later],
        [paper for paper in papers if paper["id"] in later],
    )


def _latest_tenth(papers: Sequence[Paper]) -> int | None:
    count = 0
    for year, more in sorted(
        Counter(paper["year"] for paper in papers if paper["year"]).items(), reverse=True
    ):
        if (count := count + more) >= min(len(papers) / 10, ENOUGH_LATER):
            return int(year) if count <= len(papers) / 2 else None
    return None


def _lot(paper: Paper) -> str:
    return fingerprint(paper["id"])
