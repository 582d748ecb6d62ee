"""A catalogue's row, whose columns are found by patterns, since their headers change from year to year."""

import re
from collections.abc import Mapping
from functools import lru_cache

from collegium.etl.readers.source import squeeze
from collegium.etl.readers.tables.columns import cell_text
from collegium.tables.venue_lists import edition_in
from collegium.text import fold

_DAY = re.compile(r"(?<!\d)(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?!\d)")


class CatalogueRow:
    """A pattern must match a whole header, in lower case and without spaces or punctuation.

    `file` is the file's name without its suffix, and `title` is what stands above the header.
    """

    def __init__(
        self, values: Mapping[str, object], file: str = "", sheet: str = "", title: str = ""
    ) -> None:
        self._values, self.header = values, tuple(values)
        self.file, self.sheet, self.title = file, sheet, title

    def has(self, pattern: str) -> bool:
        return bool(self.headers(pattern))

    def headers(self, pattern: str) -> tuple[str, ...]:
        return _headers(self.header, pattern)

    def under(self, header: str) -> str:
        return cell_text(self._values.get(header)) if header else ""

    def __getitem__(self, pattern: str) -> str:
        return self.under(next(iter(self.headers(pattern)), ""))

    def year_in_header(self, pattern: str) -> str | None:
        return year_in(next(iter(self.headers(pattern)), ""))

    @property
    def year(self) -> int | None:
        """The edition that the title, the sheet or the file names."""
        return _edition(self.title, self.sheet, self.file)


def year_in(value: str) -> str | None:
    """The last year that a cell names."""
    return max(re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", value), default=None)


@lru_cache(maxsize=100)
def _edition(*texts: str) -> int | None:
    """A whole date is more often that of the export, so it counts only where no year stands alone."""
    undated = [_DAY.sub(" ", text) for text in texts]
    return next(filter(None, map(edition_in, [*undated, *texts])), None)


@lru_cache(maxsize=1_000)
def _headers(header: tuple[str, ...], pattern: str) -> tuple[str, ...]:
    return tuple(name for name in header if re.fullmatch(pattern, squeeze(fold(name[:200]))))
