"""Where the data begins and ends, and who looks new only because of that."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any

from collegium.bibliometrics import COUNTS_FROM
from collegium.ml.stars.inputs import Cohort
from collegium.ml.years import last_year
from collegium.notices import Notice

PARTIAL_SHARE = 0.6
LOOK_BACK = 5
FEWEST_YEARS_OF_PAST = 2.2  # the papers of the five years before, in years' worth; steady growth leaves more
ESTABLISHED_VENUE = 10  # papers in its first year in the graph
ARRIVED_SHARE = 0.2
SMALL_COHORT = 30


class LateCounts(Enum):
    """Yearly counts that begin in `COUNTS_FROM`, long after some of their papers."""

    WITH_TOTALS = auto()  # which tell how many citations came before
    WITHOUT_TOTALS = auto()

    @classmethod
    def of(cls, counted: int, late: int, totalled: int) -> "LateCounts | None":
        """Go by most of the older papers that have yearly counts."""
        if 2 * late <= counted:
            return None
        return cls.WITH_TOTALS if 2 * totalled > late else cls.WITHOUT_TOTALS


class Coverage:
    """It is made from the dated papers, each with its `year`, `venue` and `authors`."""

    def __init__(self, papers: Sequence[Mapping[str, Any]], late_counts: LateCounts | None = None) -> None:
        self.late_counts = late_counts
        self._papers = Counter(paper["year"] for paper in papers)
        self.last_year = last_year(self._papers.elements())
        self.first_years: dict[str, int] = {}
        self.arrived: set[str] = set()  # those whose first paper came with its venue's first year
        opened: dict[str, int] = {}
        sizes = Counter((paper["venue"], paper["year"]) for paper in papers)
        for paper in sorted(papers, key=lambda paper: paper["year"]):
            venue, year = paper["venue"], paper["year"]
            first_volume = venue and opened.setdefault(venue, year) == year
            opening = first_volume and sizes[venue, year] >= ESTABLISHED_VENUE
            for author in paper["authors"]:
                if self.first_years.setdefault(author, year) == year and opening:
                    self.arrived.add(author)

    def links_only(self, as_of: int) -> bool:
        """Whether a cohort as of that year is measured by the graph's links alone, in its outcome too.

        Its outcome would otherwise jump where the counts begin, and a total cannot be cut at an earlier year.
        """
        return self.late_counts is not None and as_of < COUNTS_FROM - 1

    def warnings(self, cohort: Cohort, first_cited: int) -> Iterator[str]:
        year, as_of, papers, people = cohort.year, cohort.as_of, self._papers, len(cohort.ids)
        arrived = sum(key in self.arrived for key in cohort.ids) / people
        if sum(papers[year - back - 1] for back in range(LOOK_BACK)) < FEWEST_YEARS_OF_PAST * papers[year]:
            yield Notice("stars.little_past", year=year)
        elif arrived >= ARRIVED_SHARE:
            yield Notice("stars.new_venues", share=arrived, year=year)
        if self.late_counts and year < COUNTS_FROM and not self.links_only(as_of):
            known = self.late_counts is LateCounts.WITH_TOTALS
            yield Notice(
                "stars.spread_counts" if known else "stars.late_counts", first=COUNTS_FROM, year=year
            )
        elif self.links_only(as_of):
            yield Notice("stars.before_counts", first=COUNTS_FROM, year=year)
        elif first_cited > year + 1:
            yield Notice("stars.late_citations", first=first_cited, year=year)
        if papers[as_of] < PARTIAL_SHARE * papers[as_of - 1]:
            yield Notice("stars.partial_year", year=as_of, papers=papers[as_of], before=papers[as_of - 1])
        if people < SMALL_COHORT:
            yield Notice("stars.small_cohort", year=year, people=people)
