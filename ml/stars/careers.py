"""The career clock, which starts with the first paper and stands still during a break."""

from collections.abc import Collection
from dataclasses import dataclass

EARLY_YEARS = 5
OUTCOME_YEARS = 5


@dataclass(frozen=True)
class Career:
    first_year: int
    breaks: Collection[int] = ()

    def ends(self, as_of: int) -> list[int]:
        """The calendar year in which each career year ended. A break lengthens the career year before it."""
        ends: list[int] = []
        for year in range(self.first_year, as_of + 1):
            if year in self.breaks and 0 < len(ends) < EARLY_YEARS:
                ends.pop()
            ends.append(year)
        return ends

    def away(self, as_of: int) -> list[int]:
        """The breaks that have stopped the clock. One after the fifth career year no longer does."""
        begun = (year for year in sorted(self.breaks) if year <= as_of)
        return [year for year in begun if self.cohort(year - 1) < self.cohort(year)]

    def cohort(self, as_of: int) -> int:
        """The cohort to compare with: those who have had as many career years by then, without a break."""
        return max(self.first_year, as_of + 1 - len(self.ends(as_of)))
