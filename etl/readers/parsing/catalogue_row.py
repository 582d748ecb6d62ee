"""A catalogue's row, whose columns are found by patterns, since their headers change from year to year."""

import re
from collections.abc import Mapping
from functools import lru_cache

from collegium.etl.readers.source import squeeze
from collegium.etl.readers.tables.columns import cell_text
from collegium.text import fold


class CatalogueRow:
    """A pattern must match a whole header, in lower case and without spaces or punctuation."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values, self._header = values, tuple(values)

    def has(self, pattern: str) -> bool:
        return _column(self._header, pattern) is not None

    def __getitem__(self, pattern: str) -> str:
        return cell_text(self._values.get(_column(self._header, pattern) or "\0"))

    def year_in_header(self, pattern: str) -> str | None:
        return year_in(_column(self._header, pattern) or "")


def year_in(value: str) -> str | None:
    """The last year that a cell names."""
    return max(re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", value), default=None)


@lru_cache(maxsize=1_000)
def _column(header: tuple[str, ...], pattern: str) -> str | None:
    return next((name for name in header if re.fullmatch(pattern, squeeze(fold(name[:200])))), None)
