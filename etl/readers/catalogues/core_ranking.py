"""The CORE (now ICORE) conference ranking, whose export has no header."""

import re
from typing import Any

from collegium.answers.journals.filters import CORE_RANKS
from collegium.etl.readers.parsing.catalogue_row import CatalogueRow, year_in
from collegium.text import word_lists

COLUMNS = ["id", "title", "acronym", "edition", "rank", "dblp", "field1", "field2", "field3"]
_REMARK = re.compile(
    r" ?\((?:[^()]*\b(?:was|previously|formerly|merged|now|changed|from|since|prior)\b).*", re.I
)
_FORMER = re.compile(r"\((?:was|previously|formerly) ([^(),;]+)", re.I)
_FIELDS = {int(code): name for code, name in word_lists(__file__, "core_ranking.toml").items()}


def columns(cells: list[str]) -> list[str] | None:
    """The header that these cells would have, if they are one of its rows. Its edition gives it away."""
    editions = [at for at, cell in enumerate(cells) if re.fullmatch(r"(I?CORE|ERA)20\d\d", cell, re.I)]
    if len(cells) < len(COLUMNS) - 2 or not editions or editions[0] < 3:
        return None
    return [""] * (editions[0] - 3) + COLUMNS


def venue(cells: CatalogueRow) -> dict[str, Any]:
    codes = [int(code) for column in COLUMNS[-3:] if (code := cells[column].removesuffix(".0")).isdecimal()]
    return {
        "source": "CORE",
        "year": year_in(cells["edition"]),
        "name": _REMARK.sub("", cells["title"]),
        "abbreviations": [cells["acronym"], *_FORMER.findall(cells["title"])],
        "type": "conference",
        "core_rank": cells["rank"] if cells["rank"].upper() in CORE_RANKS else None,
        "scope": "; ".join(_FIELDS[code] for code in codes if code in _FIELDS),
        "ceased": True if re.search("merged into|discontinued", cells["title"], re.I) else None,
    }
