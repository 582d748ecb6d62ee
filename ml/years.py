"""Find the last year that the papers cover."""

from collections import Counter
from collections.abc import Iterable

STRAY_SHARE = 0.1
LOOK_BACK = 5


def last_year(of_papers: Iterable[int | None]) -> int:
    """The latest year, or 0 if there is none. A few papers that are dated ahead of the rest are ignored."""
    papers = Counter(filter(None, of_papers))
    years = sorted(papers)
    while len(years) > 1 and papers[years[-1]] < STRAY_SHARE * max(
        papers[year] for year in years[-1 - LOOK_BACK : -1]
    ):
        years.pop()
    return max(years, default=0)
