"""Where the data begins and ends, and who looks new only because of that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from collegium.ml.stars.cohort import Cohort
from collegium.ml.years import last_year

PARTIAL_SHARE = 0.6
LOOK_BACK = 5
FEWEST_YEARS_OF_PAST = 2.2  # the papers of the five years before, in years' worth; steady growth leaves more
ESTABLISHED_VENUE = 10  # papers in its first year in the graph
ARRIVED_SHARE = 0.2
SMALL_COHORT = 30


class Coverage:
    """From the rows of `stars/papers`."""

    def __init__(self, papers: Sequence[Mapping[str, Any]]) -> None:
        self._papers = Counter(paper["year"] for paper in papers)
        self.last_year = last_year(self._papers.elements())
        self.first_years: dict[str, int] = {}
        self.arrived: set[str] = set()  # those whose first paper came with its venue's first year
        opened: dict[str, int] = {}
        sizes = Counter((paper["venue"], paper["year"]) for paper in papers)
        for paper in sorted(papers, key=lambda paper: paper["year"]):
            venue, year = paper["venue"], paper["year"]
            opening = (
                venue and opened.setdefault(venue, year) == year and sizes[venue, year] >= ESTABLISHED_VENUE
            )
            for author, *_ in paper["bylines"]:
                if self.first_years.setdefault(author, year) == year and opening:
                    self.arrived.add(author)

    def warnings(self, cohort: Cohort, first_cited: int) -> list[str]:
        year, papers, people, found = cohort.year, self._papers, len(cohort.ids), []
        arrived = sum(key in self.arrived for key in cohort.ids) / people
        if sum(papers[year - back - 1] for back in range(LOOK_BACK)) < FEWEST_YEARS_OF_PAST * papers[year]:
            found.append(
                f"The data holds little from before {year}, so many in that cohort are established "
                "researchers who only look new. Load earlier years."
            )
        elif arrived >= ARRIVED_SHARE:
            found.append(
                f"{arrived:.0%} of the cohort of {year} first appear in venues that enter the data in that "
                "year, so many of them may only look new."
            )
        if first_cited > year + 1:
            found.append(
                f"No citation from before {first_cited} is known, so the cohort of {year} may lack some."
            )
        if papers[cohort.as_of] < PARTIAL_SHARE * papers[cohort.as_of - 1]:
            found.append(
                f"The year {cohort.as_of} looks incomplete: it has {papers[cohort.as_of]:,} papers, and the "
                f"year before {papers[cohort.as_of - 1]:,}."
            )
        if people < SMALL_COHORT:
            found.append(
                f"The cohort of {year} is too small for its top tenth to mean much: {people} in all."
            )
        return found
