"""Read the days of one table, which writes all of them in one order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from dateutil import parser

from collegium.errors import InputError
from collegium.notices import Notice
from collegium.tables.cells import plain_text

_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. 年] ?(\d\d?)[-/. 月] ?(\d\d?)|(\d\d)(\d\d))(?!\d)")
_SERIAL = re.compile(r"[2-6]\d{4}(?:\.\d+)?")  # a spreadsheet's count of days
_SERIAL_ZERO = date(1899, 12, 30).toordinal()
_NO_YEAR = datetime(1900, 1, 1)


class Days:
    def __init__(self, cells: Iterable[object] = ()) -> None:
        """A day such as 25/03/2024 among the table's `cells` tells how to read 09/03/2024."""
        texts = (plain_text(cell) for cell in set(map(str, cells)))
        pairs = (re.match(r"(\d\d?)([-/.])(\d\d?)\2\d", text) for text in texts)
        self._day_first = {
            pair[2] == "." or int(pair[1]) > 12
            for pair in pairs
            if pair and (pair[2] == "." or max(int(pair[1]), int(pair[3])) > 12)
        }

    def read(self, cell: object) -> str:
        """Spell a day as 2024-03-09."""
        text = plain_text(str(cell))[:60]
        orders = self._day_first if len(self._day_first) == 1 else (True, False)
        days = {_day(text, day_first) for day_first in orders}
        if len(days) > 1:
            raise InputError(Notice("pools.which_day", text=text))
        if not (day := days.pop()) or not _NO_YEAR.year < day.year <= date.today().year + 5:
            raise InputError(Notice("pools.not_day", text=text))
        return day.isoformat()


def _day(text: str, day_first: bool) -> date | None:
    with suppress(ValueError, OverflowError):
        if parts := _YEAR_FIRST.match(text):
            return date(*map(int, filter(None, parts.groups())))
        if _SERIAL.fullmatch(text):
            return date.fromordinal(_SERIAL_ZERO + int(float(text)))
        moment: datetime = parser.parse(text, default=_NO_YEAR, dayfirst=day_first, ignoretz=True)
        return moment.date()
    return None
