"""The CORE (now ICORE) conference ranking, whose export has no header."""

import re
from typing import Any

from collegium.etl.readers.catalogues.cells import Cells, year_in
from collegium.venue_filters import CORE_RANKS

COLUMNS = ["id", "title", "acronym", "edition", "rank", "dblp", "field1", "field2", "field3"]
_REMARK = re.compile(
    r" ?\((?:[^()]*\b(?:was|previously|formerly|merged|now|changed|from|since|prior)\b).*", re.I
)
_FORMER = re.compile(r"\((?:was|previously|formerly) ([^(),;]+)", re.I)
# Australia's Fields of Research, as numbered in 2020 and in 2008.
_FIELDS = {
    4601: "applied computing",
    4602: "artificial intelligence",
    4603: "computer vision and multimedia computation",
    4604: "cybersecurity and privacy",
    4605: "data management and data science",
    4606: "distributed computing and systems software",
    4607: "graphics, augmented reality and games",
    4608: "human-centred computing",
    4609: "information systems",
    4610: "library and information studies",
    4611: "machine learning",
    4612: "software engineering",
    4613: "theory of computation",
    801: "artificial intelligence and image processing",
    802: "computation theory and mathematics",
    803: "computer software",
    804: "data format",
    805: "distributed computing",
    806: "information systems",
    807: "library and information studies",
}


def is_row(cells: list[str]) -> bool:
    return len(cells) > 4 and cells[0].isdigit() and bool(re.fullmatch(r"(I?CORE|ERA)20\d\d", cells[3], re.I))


def venue(cells: Cells) -> dict[str, Any]:
    codes = [int(code) for column in COLUMNS[-3:] if (code := cells[column]).isdecimal()]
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
