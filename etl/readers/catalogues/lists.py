"""Tables that put journals on lists: JCR, the CAS partitions, CCF's Chinese list, and a university's own.

A column that is named for a known list gives that list, so one table can hold several. Any other list is
named by a column `list`, or else by the file's name.

A university's own list needs a column of journals (`journal`, 期刊名称) and one of grades (`grade`, 等级,
级别). Name the file for the list and its year, as in `North University 2024.csv`, or add the columns `list`
and `year`. A column `ISSN` makes the match surer. A list without grades needs the column `list`, or 目录 or
名单 in the file's name.

Grades can be any text. Their order is known if they are letters, T1 to T4, Q1 to Q4, 一类 to 六类, or 顶级,
权威, 核心 and 一般. Each list stands by itself, so a CAS partition is never a quartile.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from collegium.etl.readers.catalogues import cas
from collegium.etl.readers.parsing.catalogue_row import CatalogueRow
from collegium.etl.readers.tables.column_mapping import Columns
from collegium.etl.readers.tables.columns import column_name
from collegium.tables.cells import WORDS, issns_in
from collegium.tables.records import Venue
from collegium.tables.values.placeholders import is_placeholder
from collegium.tables.venue_lists import (
    KNOWN_LISTS,
    QUARTILE_LISTS,
    ListEntry,
    best_entries,
    edition_in,
    in_order,
    known_list,
    list_order,
)
from collegium.text import word_lists

_COLUMNS: dict[str, list[str]] = word_lists(__file__, "lists.toml")["columns"]
_YES = {*WORDS["yes"], "√", "✓", "✔", "top"}
_INDEX = re.compile("SCIE|SSCI|AHCI|ESCI")
_AFTER_SUBJECT = re.compile(r"(?:\(| - )(?:SCIE|SSCI|AHCI|ESCI)[^;]*")
_FOOTER = re.compile(r"copyright\b|by exporting the selected data|(?:备?注|说明)[:：]", re.I)
_SOURCES = {"CAS": "CAS partitions"}  # since "CAS" is the source of its warning list
_SPEAKS_OF = {"CAS": "中科院|中国科学院|(?<![a-z])cas(?![a-z])", "JCR": "jcr"}
_OF_OWN_TABLE = {"scope", "apc", "review_weeks", "lists", "ceased", "source"}


class _Layout(NamedTuple):
    """The headers of a table, by what they hold."""

    parts: dict[str, list[str]]
    lists: dict[str, str]  # the known list of each
    others: dict[str, str]  # the column of the table `venues` that each stands for


@lru_cache(maxsize=100)
def _layout(header: tuple[str, ...]) -> _Layout:
    blank = CatalogueRow(dict.fromkeys(header))
    parts = {
        part: [name for pattern in patterns for name in blank.headers(pattern)]
        for part, patterns in _COLUMNS.items()
    }
    lists = {name: known for name in header if (known := known_list(name))}
    if "CAS" in lists.values():
        lists |= dict.fromkeys(parts["top"], "CAS Top")
    taken = {*lists, *(name for part, names in parts.items() if part != "partition" for name in names)}
    named = {name: column_name(name) for name in header if name not in taken}
    usual = Columns(dict.fromkeys(["name", *named.values()], ()), Venue, "venues").usual
    others = {name: usual.get(column, column) for name, column in named.items()}
    return _Layout(
        parts, lists, {name: column for name, column in others.items() if column in Venue.model_fields}
    )


def lists_papers(header: CatalogueRow) -> bool:
    parts = _layout(header.header).parts
    return bool(parts["of_papers"] or (parts["journal"] and header.has("title")))


def fits(header: CatalogueRow) -> bool:
    parts, lists, _ = _layout(header.header)
    if lists_papers(header) or not (parts["journal"] or parts["name"]):
        return False
    graded = any("grades" in KNOWN_LISTS[name] for name in lists.values())
    if (
        graded
        or parts["list"]
        or parts["jif"]
        or (parts["journal"] and _partitioned(header) not in (None, "JCR"))
    ):
        return bool(parts["journal"] or parts["issn"] or not header.has("title"))
    named = known_list(header.file) or re.search("目录|名单", f"{header.file} {header.title}")
    return bool(
        (parts["journal"] or parts["issn"]) and (lists or parts["grade"] or (named and not parts["warning"]))
    )


def venue(cells: CatalogueRow) -> dict[str, Any] | None:
    parts, lists, others = _layout(cells.header)
    filled = [text for text in map(cells.under, cells.header) if text]
    if len(filled) == 1 and _FOOTER.match(filled[0]):
        return None
    # Of several years' impact factors, the latest.
    jif = max(parts["jif"], key=lambda name: edition_in(name) or 0, default="")
    # One list's year is not another's.
    dated = [year for header in lists if (year := edition_in(header))]
    latest = max(dated) if dated and len(dated) == len(lists) else None
    year = edition_in(_first(cells, "year")) or edition_in(jif) or latest or cells.year
    entries = sorted(best_entries(_entries(cells, year)), key=lambda entry: list_order(entry.name))
    own = {column: cells.under(name) for name, column in others.items()}
    if _partitioned(cells):
        own.pop("quartile", None)
    quartiles = (entry for entry in entries if entry.name in QUARTILE_LISTS and entry.grade)
    quartile = max(quartiles, key=lambda entry: entry.year or 0, default=None)
    names = [text for name in parts["journal"] or parts["name"] if (text := cells.under(name))]
    reason = cells.under(max(parts["warning"], default=""))
    read = {
        "source": None if is_own_table(cells) else _source(cells),
        "year": year,
        "name": next(iter(names), None),
        "other_names": names[1:],
        "abbreviations": _all(cells, "abbreviation"),
        "issn": [issn for text in _all(cells, "issn") for issn in issns_in(text)],
        "type": None if cells.has(".*会议.*") or not (lists or jif or parts["issn"]) else "journal",
        "scope": "; ".join(filter(None, [own.get("scope"), *_subjects(cells)])),
        "impact_factor": cells.under(jif) or _first(cells, "impact"),
        "quartile": quartile and quartile.grade,
        "lists": [*map(str, entries), *filter(None, own.pop("lists", "").split(";"))],
        "warning": reason and cas.warning(reason),
    }
    return own | {column: value for column, value in read.items() if value}


def _entries(cells: CatalogueRow, year: int | None) -> Iterator[ListEntry]:
    parts, lists, _ = _layout(cells.header)
    if parts["jif"] and not is_own_table(cells):
        yield ListEntry("JCR", year)
    if name := _partitioned(cells):
        yield from (ListEntry.of(name, year, grade) for grade in _all(cells, "partition"))
        if name == "CAS" and _first(cells, "top").lower() in _YES:
            yield ListEntry("CAS Top", year)
    for header, name in lists.items():
        text, edition = cells.under(header), edition_in(header) or year
        if "grades" not in KNOWN_LISTS[name]:
            if text.lower() in _YES or known_list(text) == name:
                yield ListEntry(name, edition)
            elif extended := known_list(f"{name} {text}") if text else None:  # "扩展版" under CSSCI
                yield ListEntry(extended, edition)
        elif (entry := ListEntry.of(name, edition, text)).grade in KNOWN_LISTS[name]["grades"]:
            yield entry
            if name == "CAS" and "top" in text.lower():
                yield ListEntry("CAS Top", edition)
    for index in _INDEX.findall(" ".join([*_all(cells, "indexes"), *_all(cells, "subjects")])):
        yield ListEntry(index, year)
    if title := _own_list(cells):
        entry = ListEntry.of(title, year, _own_grade(cells))
        yield replace(entry, year=edition_in(_first(cells, "year")) or entry.year)


def _partitioned(cells: CatalogueRow) -> str | None:
    """The list of a column that is headed only 分区 or Quartile. "2区" can be of JCR or of CAS."""
    parts = _layout(cells.header).parts
    if not (grade := _first(cells, "partition")):
        return None
    about = f"{cells.file} {cells.sheet} {cells.title}"
    said = [name for name, pattern in _SPEAKS_OF.items() if re.search(pattern, about, re.I)]
    if grade.upper().startswith("Q") and said != ["CAS"]:
        return "JCR" if said == ["JCR"] or (parts["jif"] and not is_own_table(cells)) else None
    if len(said) == 1 or parts["top"]:
        return said[0] if len(said) == 1 else "CAS"
    return "分区" if "区" in grade or cells.has("分区") else None


def _own_list(cells: CatalogueRow) -> str | None:
    """The list that the table is, apart from those that its columns name."""
    parts, lists, _ = _layout(cells.header)
    if parts["list"]:
        return _first(cells, "list") or None
    says_more = lists or parts["jif"] or parts["partition"] or parts["marks"]
    unnamed = not (says_more or (parts["grade"] and is_own_table(cells)))
    return cells.file if unnamed or _own_grade(cells) else None


def _own_grade(cells: CatalogueRow) -> str:
    parts, lists, _ = _layout(cells.header)
    if not parts["grade"] and not lists and not parts["jif"]:
        # A workbook can have a sheet for each grade.
        return cells.sheet if cells.sheet and in_order("", [cells.sheet]) else ""
    header = next(iter(parts["grade"]), "")
    grade = cells.under(header)
    # Such a rank is a place in a league table.
    return "" if "rank" in header.lower() and re.fullmatch(r"[\d,./]+", grade) else grade


def _source(cells: CatalogueRow) -> str:
    parts, lists, _ = _layout(cells.header)
    graded = [name for name in KNOWN_LISTS if name in lists.values() and "grades" in KNOWN_LISTS[name]]
    name = "JCR" if parts["jif"] else next(iter(graded), None) or _partitioned(cells)
    if title := _own_list(cells) or (None if name else cells.file):
        name = ListEntry.of(title).name
    return _SOURCES.get(name or "", name or "")


def is_own_table(cells: CatalogueRow) -> bool:
    """Whether it is the user's table of venues, which outranks catalogues, with a column for a list."""
    parts, _, others = _layout(cells.header)
    figures = set(others.values())
    in_own_words = cells.has("name") and not parts["journal"]
    return bool(figures & _OF_OWN_TABLE or (in_own_words and (figures or parts["impact"])))


def _subjects(cells: CatalogueRow) -> Iterator[str]:
    for text in _all(cells, "subjects"):
        yield from filter(None, map(str.strip, _AFTER_SUBJECT.sub("", text).split(";")))


def _all(cells: CatalogueRow, part: str) -> list[str]:
    texts = map(cells.under, _layout(cells.header).parts[part])
    return [text for text in texts if not is_placeholder(text)]


def _first(cells: CatalogueRow, part: str) -> str:
    return next(iter(_all(cells, part)), "")
