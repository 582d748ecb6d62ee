"""Which year is the present, by the papers at hand."""

from collections import Counter
from collections.abc import Iterable

STRAY_SHARE = 0.1
LOOK_BACK = 5


def last_year(of_papers: Iterable[int | None]) -> int:
    """A few papers that are dated ahead of the rest do not move the present. Without years it is 0."""
    papers = Counter(filter(None, of_papers))
    years = sorted(papers)
    while len(years) > 1 and papers[years[-1]] < STRAY_SHARE * max(
        papers[year] for year in years[-1 - LOOK_BACK : -1]
    ):
        years.pop()
    return max(years, default=0)
