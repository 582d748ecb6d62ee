"""Works in groups, such as each venue's papers, from which an answer picks its evidence."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from collegium.answers.evidence import Evidence
from collegium.ml.arrays import Floats, best

SHOWN = 3


@dataclass(frozen=True)
class GroupedWorks:
    """Group `g` holds the works from `bounds[g]` up to `bounds[g + 1]`."""

    bounds: list[int]
    ids: list[str]
    titles: list[str]
    years: list[int | None]
    kinds: list[str]

    @classmethod
    def of(cls, groups: Iterable[Sequence[Mapping[str, Any]]]) -> Self:
        works = cls([0], [], [], [], [])
        for group in groups:
            works.bounds.append(works.bounds[-1] + len(group))
            for work in group:
                works.ids.append(work["id"])
                works.titles.append(work["title"] or "")
                works.years.append(work["year"])
                works.kinds.append(work.get("kind", "paper"))
        return works

    def span(self, group: int) -> slice:
        return slice(self.bounds[group], self.bounds[group + 1])

    def evidence(self, group: int, scores: Floats) -> list[Evidence]:
        """The group's best works, given a score for each of them. One that scores 0 is no evidence."""
        places = [(self.bounds[group] + place, float(scores[place])) for place in best(scores, SHOWN)]
        return [
            Evidence(self.ids[at], self.titles[at], self.years[at], round(score, 4), self.kinds[at])
            for at, score in places
            if score > 0
        ]
