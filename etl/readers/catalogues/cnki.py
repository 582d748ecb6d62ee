"""CNKI's catalogue of journals, whose marks say which lists have each: 北大核心, CSSCI, CSCD and others."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from collegium.etl.readers.catalogues import lists
from collegium.etl.readers.parsing.catalogue_row import CatalogueRow
from collegium.tables.values.placeholders import is_placeholder
from collegium.tables.venue_lists import ListEntry, edition_in, parse_entry

_NAME = "期刊名称?|刊名"
_MARKS = "(数据库)?收录(信息|情况|数据库)?|来源类别"
_GRADED = re.compile(r"(AMI.*?)(顶级|权威|核心|扩展|入库)")
_CITED_AS = {"北大核心": "中文核心期刊要目总览", "SCIE": "SCI"}


def fits(header: CatalogueRow) -> bool:
    marked = header.has(_MARKS) or header.has("复合影响因子")
    return header.has(_NAME) and marked and not lists.lists_papers(header)


def venue(cells: CatalogueRow) -> dict[str, Any] | None:
    # Users add their own columns to the catalogue, such as fees and grades.
    if (own := lists.venue(cells)) is None:
        return None
    marks = [mark.strip() for mark in re.split("[;；,，、]", cells[_MARKS])]
    entries = [_entry(mark, cells["收录信息详细"]) for mark in marks if not is_placeholder(mark)]
    read = {
        "source": None if lists.is_own_table(cells) else "CNKI",
        # A former title can be another journal's today, so it joins only a venue that nothing else claims.
        "abbreviations": cells["曾用刊名"],
        "type": "journal",
        "scope": cells["专题名称"] or cells["专辑名称"],
        "impact_factor": cells["复合影响因子"],
        "issn": cells["issn"],
        "ceased": cells["目前状态"] in ("停刊", "合并"),
        "lists": [*map(str, entries), *own.get("lists", ())],
    }
    if "cnki.net" in own.get("url", ""):  # which is not the journal's own site
        del own["url"]
    absent: dict[str, Any] = {"year": None, "issn": None, "ceased": None, "lists": []}
    return absent | own | {column: value for column, value in read.items() if value}


def settle(venues: list[dict[str, Any]]) -> None:
    """Fill in what only the whole catalogue shows: the years that a row omits, and whose a shared ISSN is."""
    editions: dict[str, int] = {}
    for entry in (parse_entry(text) for venue in venues for text in venue["lists"]):
        editions[entry.name] = max(editions.get(entry.name, 0), entry.year or 0)
    rows = Counter(str(venue["issn"]) for venue in venues)
    living = Counter(str(venue["issn"]) for venue in venues if not venue["ceased"])
    for venue in venues:
        venue["year"] = venue["year"] or max(editions.values(), default=0) or None
        entries = map(parse_entry, venue["lists"])
        venue["lists"] = [str(replace(entry, year=entry.year or editions[entry.name])) for entry in entries]
        # Sister editions share an ISSN and not their marks, so they go by their names.
        if rows[issn := str(venue["issn"])] > 1 and (venue["ceased"] or living[issn] > 1):
            venue["issn"] = None


def _entry(mark: str, details: str) -> ListEntry:
    """The details name each list's editions, as in "CSSCI 中文社会科学引文索引(2021-2022)来源期刊"."""
    graded = _GRADED.fullmatch(mark)
    entry = ListEntry.of(graded[1], grade=graded[2]) if graded else ListEntry.of(mark)
    cited = _CITED_AS.get(entry.name) or re.sub(r"(?<=[A-Z])[^A-Z()].*", "", entry.name)
    about = [
        part for part in details.split(";") if re.search(rf"(?<![A-Z]){re.escape(cited)}(?![A-Z])", part)
    ]
    if entry.name.startswith("CSSCI"):
        about = [part for part in about if ("集刊" in part) == ("集刊" in entry.name)]
    return replace(entry, year=entry.year or edition_in(" ".join(about)))
