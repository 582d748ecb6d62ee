"""Who is a newcomer, by the estimated start of each career, or by the year that was entered in its place."""

from collections.abc import Iterator, Mapping
from typing import Any

from collegium.answers.stars import EarlierWork, Flag
from collegium.ml.arrays import Mask
from collegium.ml.stars.archive import Archive
from collegium.ml.stars.careers.starts import is_established
from collegium.ml.stars.inputs import Cohort
from collegium.notices import Notice

HEAD_START = 3  # years before the first paper in the data, from which a newcomer is flagged


class Newcomers:
    def __init__(self, archive: Archive, entered: Mapping[str, int]) -> None:
        self._archive, self._entered = archive, entered

    def established(self, cohort: Cohort) -> Mask:
        marked = self._archive.established(cohort).copy()
        for key in self._entered.keys() & cohort.places.keys() if self._entered else ():
            marked[cohort.places[key]] = self.is_established(key)
        return marked

    def is_established(self, key: str) -> bool:
        first = self._archive.first_years.get(key)
        return first is not None and is_established(self.start(key, first), first)

    def start(self, key: str, first_year: int) -> int:
        estimate = self._archive.start(key)
        return self._entered.get(key, estimate.year if estimate and estimate.sure else first_year)

    def citing_papers(self, key: str) -> list[str]:
        estimate = self._archive.start(key)
        return [clue.paper for clue in estimate.clues] if estimate else []

    def earlier_works(self, key: str, titles: Mapping[str, str]) -> list[EarlierWork]:
        """`titles` has those of the citing papers that the graph still holds."""
        if not (estimate := self._archive.start(key)):
            return []
        return [
            EarlierWork(_spelled(estimate.surname, given), year, own, paper, titles[paper])
            for year, given, paper, own in estimate.clues
            if paper in titles
        ]

    def was_entered(self, key: str) -> bool:
        return key in self._entered

    def flags(self, profile: Mapping[str, Any], debut: int) -> Iterator[Flag]:
        """At most one. An entered start settles every doubt."""
        key, began = profile["id"], self._archive.first_years
        start, estimate = self.start(key, debut), self._archive.start(key)
        older = [
            (began[other], name) for other, name in profile["namesakes"] if began.get(other, debut) < debut
        ]
        if start <= debut - HEAD_START:
            code = "stars.start_entered" if self.was_entered(key) else "stars.start_cited"
            kind = "established" if self.is_established(key) else "maybe_not_new"
            yield Flag(kind, Notice(code, year=start, first_year=debut))
        elif self.was_entered(key):
            return
        elif estimate and not estimate.sure and is_established(estimate.year, debut):
            yield Flag("maybe_not_new", Notice("stars.start_unsure", year=estimate.year))
        elif key in self._archive.arrived:
            yield Flag("maybe_not_new", Notice("stars.came_with_venue"))
        elif older:
            year, name = min(older)
            yield Flag("maybe_not_new", Notice("stars.older_namesake", name=name, year=year))


def _spelled(surname: str, given: tuple[str, ...]) -> str:
    names = " ".join(name + "." * (len(name) == 1) for name in given)
    return ", ".join(filter(None, (surname, names))).title()
