"""Make the row of a project from a funder's award."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from collegium.etl.readers.cleaning import works
from collegium.etl.readers.cleaning.people import Byline
from collegium.etl.readers.source import Row
from collegium.text import tidy

COLUMNS = ["lab", "kind", "title"]

_CORE_NUMBER = re.compile(r"[A-Z][A-Z\d]{2}[A-Z]{2}\d{6}")  # R01CA123456 in 5R01CA123456-03
_NOTE = re.compile(r"\((?:contact|former)\)|~\d+", re.I)


def project(funder: str, number: str, investigators: Iterable[str], **texts: str) -> Row:
    """`texts` are the title, abstract, start and lab, for which the awarded institution stands."""
    values = {name: tidy(works.plain(texts[name])) for name in ("title", "abstract", "lab")}
    names = Byline(_NOTE.sub("", name) for name in investigators).names
    values |= {"kind": "project", "id": f"{funder}:{number}" if number else ""}
    return Row(0, {**values, "year": _year(texts["start"]), "authors": list(dict.fromkeys(names))})


def nih_number(number: str, subproject: str) -> str:
    """NIH lists a project again in each year of its funding, under the same core number."""
    core = found[0] if (found := _CORE_NUMBER.search(number)) else number
    return f"{core}-{subproject}" if core and subproject.isdigit() else core


def is_listed_yearly(key: str) -> bool:
    return key.startswith("nih:")


def nsf_number(number: str) -> str:
    """A spreadsheet drops the leading zero of the years 2000 to 2009."""
    return number.zfill(7) if number.isdigit() else number


def _year(start: str) -> int | None:
    """A spreadsheet can have shortened the date to 7/1/15."""
    with suppress(ValueError):
        return datetime.strptime(start, "%m/%d/%y").year
    return works.first_year(start)
