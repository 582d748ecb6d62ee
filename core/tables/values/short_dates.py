"""Dates with a year of two digits, as a spreadsheet saves them: 6/17/12, 17.06.12, 17-Jun-12.

A year of two digits is at most next year, so `6/7/45` is in 1945. `10/11/12` is read in the order that the
table's other dates show. If none shows it, it is a bad cell.
"""

import datetime
import re
from typing import Literal

Order = Literal["year first", "year last"]

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_START = rf"(\d\d?)[-/. ](\d\d?|(?:{'|'.join(_MONTHS)})[a-z]{{0,6}})[-/. ]"
_TIME = r"(?: \d\d?:[\d: apm]{2,8})?"
_SHORT = re.compile(rf"{_START}(\d\d?){_TIME}", re.I)
_YEAR_LAST = re.compile(rf"{_START}(\d{{4}}){_TIME}", re.I)


def readings(text: str) -> dict[Order, str]:
    """Each date that the text can be, with its year in full. A year is the latest that is not far ahead."""
    if not (match := _SHORT.fullmatch(text)):
        return {}
    first, middle, last = match.groups()
    named = middle.isalpha()
    one, two, three = int(first), _number(middle), int(last)
    found: dict[Order, str] = {}
    if len(last) == 2:
        in_full = f"{first}/{middle}/{_year(three)}"
        if days := possible_days(in_full):  # 6/7/95 is in June or in July, and certainly in 1995
            found["year last"] = days[0] if len(days) == 1 else in_full
    day = _day(_year(one), two, three) if len(first) == 2 else None
    # Beside another reading, nobody means 2017 by 17-Jun-12, or 1930 by 30/06/12.
    if day and (not found or (not named and day.year >= 2000)):
        found["year first"] = str(day)
    return found


def possible_days(text: str) -> list[str]:
    """The days that a date can be which ends in a full year: one for 6/17/2012, and two for 6/7/2012."""
    if not (match := _YEAR_LAST.fullmatch(text)):
        return []
    one, two, year = int(match[1]), _number(match[2]), int(match[3])
    days = {_day(year, two, one), None if match[2].isalpha() else _day(year, one, two)}
    return sorted(str(day) for day in days if day)


def _number(part: str) -> int:
    return _MONTHS.index(part[:3].lower()) + 1 if part.isalpha() else int(part)


def _year(digits: int) -> int:
    latest = datetime.date.today().year + 1
    return latest - (latest - digits) % 100


def _day(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None
