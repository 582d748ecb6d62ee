"""Tell the user which cells were left out of the records that a file gave."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from collegium.notices import Notice, warn
from collegium.tables.values.losses import tolerating

SHOWN = 3  # of each column


class LostCells:
    """The bad optional cells of one file or sheet. `headers` gives the user's own name for a column."""

    def __init__(self, place: str, headers: Mapping[str, str] | None = None) -> None:
        self._place, self._headers = place, headers or {}
        self._counts = Counter[str]()
        self._shown: dict[str, list[Notice]] = {}

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Parse one row inside. If that fails, the row is rejected, and its cells need no warning."""
        with tolerating() as losses:
            yield
        for column, _, cause in dict.fromkeys(losses):
            self._counts[column] += 1
            if self._counts[column] <= SHOWN:
                self._shown.setdefault(column, []).append(Notice("intake.at_line", line=line, cause=cause))

    def warn(self) -> None:
        """Give one warning for each column."""
        for column, count in self._counts.items():
            code = (
                "cells.lost" if count == 1 else "cells.several_lost" if count <= SHOWN else "cells.many_lost"
            )
            header = self._headers.get(column, column)
            warn(Notice(code, place=self._place, header=header, count=count, causes=self._shown[column]))
