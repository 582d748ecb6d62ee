"""Split papers by time, into those to learn from and those to ask about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from collegium.ml.journals.inputs import PaperRow
from collegium.text import fingerprint

ENOUGH_LATER = 1_000


@dataclass(frozen=True)
class Split:
    from_year: int | None
    earlier: list[PaperRow]
    later: list[PaperRow]

    def asked(self, most: int) -> list[PaperRow]:
        return sorted(self.later, key=_shuffled)[:most]


def split_by_time(papers: Sequence[PaperRow], from_year: int | None = None) -> Split:
    """Hold out the latest years that have a tenth of the papers, or a random fifth if those have half."""
    year = from_year or _latest_tenth(papers)
    if year:
        later = {paper["id"] for paper in papers if (paper["year"] or 0) >= year}
    else:
        later = {paper["id"] for paper in sorted(papers, key=_shuffled)[: len(papers) // 5]}
    return Split(
        year,
        [paper for paper in papers if paper["id"] not in later],
        [paper for paper in papers if paper["id"] in later],
    )


def _latest_tenth(papers: Sequence[PaperRow]) -> int | None:
    count, by_year = 0, Counter(paper["year"] for paper in papers if paper["year"])
    for year, more in sorted(by_year.items(), reverse=True):
        if (count := count + more) >= min(len(papers) / 10, ENOUGH_LATER):
            return int(year) if count <= len(papers) / 2 else None
    return None


def _shuffled(paper: PaperRow) -> str:
    """This key orders papers at random, and the same way every time."""
    return fingerprint(paper["id"])
