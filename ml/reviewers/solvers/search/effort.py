"""The time that a search under panel rules has, and what it has proven."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from collegium.answers.reviewers.solving import TIME_LIMIT


class TimeLimitError(Exception):
    """The search keeps the best that it has."""


class Effort:
    def __init__(self, seconds: float = TIME_LIMIT) -> None:
        self.seconds, self._end = seconds, time.monotonic() + seconds
        self.was_cut = False
        self.is_fullest = True  # whether no assignment fills more seats, or keeps more pairs in a repair
        self.bound: float | None = None  # no total of the pairs that are not forced is higher

    @property
    def left(self) -> float:
        return max(self._end - time.monotonic(), 0)

    def is_spent(self) -> bool:
        """Ask only before work that would be skipped, since a yes is reported."""
        self.was_cut |= (spent := not self.left)
        return spent

    def require_time(self) -> None:
        if self.is_spent():
            raise TimeLimitError

    @contextmanager
    def share(self, part: float) -> Iterator[None]:
        """Keep the rest of the time for what follows."""
        end = self._end
        if math.isfinite(end):
            self._end -= (1 - part) * self.left
        try:
            yield
        finally:
            self._end = end
