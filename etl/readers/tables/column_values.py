"""What a column's first values show that it holds."""

import re
from collections.abc import Callable, Sequence
from typing import get_args

from collegium.etl.resolve.authors.names import PARTICLES
from collegium.tables.cells import as_doi, as_year
from collegium.tables.records import OutputKind, output_kind
from collegium.text import HAN, fold, word_lists, words

Sample = Sequence[str]  # filled cells, cut short

_WORDS = word_lists(__file__, "column_values.toml")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# Apart from its year, a date has only small numbers, a month's name and a time.
_DATE = re.compile(rf"\d{{8}}|(?:(?:\d\d?|(?:19|20)\d\d)(?!\d)|{_MONTH}|[-/.,:+ tz年月日]){{1,30}}", re.I)
_BETWEEN_PEOPLE = re.compile(r"[;；、|，,&]| and ")
_INITIAL = re.compile(r"\b[A-Z]\.|[a-z],? [A-Z]{1,2}(?:[;,]|$)")
_CHINESE_NAME = re.compile(f"[{HAN}]{{2,3}}")
_CITATION = re.compile(r"(\D{2,}?)[ ,，.(（]((?:19|20)\d\d)(?:\) ?\d| ?[,，;(（] ?\(?\d|\)\. )")
_YES_OR_NO = re.compile("yes|no|true|false|y|n|是|否")


def suits(column: str, sample: Sample) -> bool:
    """Whether these can be the column's values. "Published" holds a year in one table, and yes in another."""
    test = _SUITING.get(column)
    return not test or not sample or _share(test, sample) >= 0.5


def plainly_holds(column: str, header: str, sample: Sample) -> bool:
    """Whether a column that is not read holds the `authors`, the `year` or the `venue`."""
    said = " ".join(words(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", header[:100])))
    if not sample or re.search(_WORDS["others"][column], said):
        return False
    if re.search(_WORDS["hints"][column], said):
        return suits(column, sample) and not (column == "venue" and are_databases(sample))
    if column == "year":
        return _share(_is_date, sample) >= 0.9
    if column == "venue":
        return are_venues(sample)
    is_byline = re.search(_WORDS["of_people"], said) or _share(_is_byline, sample) >= 0.3
    return bool(is_byline) and _share(_is_people, sample) >= 0.8


def are_venues(sample: Sample) -> bool:
    def is_venue(cell: str) -> bool:
        return len(cell.split()) < 20 and bool(re.search(_WORDS["venue_names"], fold(cell)))

    return _share(is_venue, sample) >= 0.3 and _share(_is_wordy, sample) >= 0.8


def are_titles(sample: Sample) -> bool:
    """Journals' names recur, are short, or have the words of one."""
    return not sample or (could_be("title", sample) and not are_venues(sample))


def are_databases(sample: Sample) -> bool:
    """The product's own names for databases and formats are single words in lower case."""
    return _share(lambda cell: re.fullmatch(r"[a-z0-9_.-]+", cell) or _has("databases", cell), sample) > 0.5


def recur(sample: Sample) -> bool:
    """Whether it has one value, or a few that each fill several rows."""
    return len(set(sample)) <= max(1, min(5, len(sample) // 2))


def are_patents(sample: Sample, rows: int) -> bool:
    """Whether most of a table's rows have a patent's number here, or say that they are patents."""
    patterns = (_WORDS["patent_numbers"], _WORDS["patent_types"])
    return any(
        2 * sum(bool(re.fullmatch(pattern, fold(cell))) for cell in sample) > rows for pattern in patterns
    )


def are_tagged_lines(sample: Sample) -> bool:
    return _share(re.compile(r"【.{1,12}】|%\w |[A-Z][A-Z\d]{1,3} +- ").match, sample) > 0.3


def are_patent_numbers(sample: Sample) -> bool:
    return _share(lambda cell: re.fullmatch(_WORDS["patent_numbers"], fold(cell)), sample) > 0.5


def cited(cell: str) -> tuple[str, str] | None:
    """The venue and the year in a citation such as "Kilns (2019) 3:2 (1-9)" or "陶瓷, 2019, 3(2)"."""
    match = _CITATION.match(cell[:300])
    return (match[1].strip(" .,，;"), match[2]) if match else None


def are_citations(sample: Sample) -> bool:
    return _share(cited, sample) > 0.5


def could_be(column: str, sample: Sample) -> bool:
    """Whether these look like the column's values. It is a guess, for advice only."""
    is_varied = column == "title" and len(set(sample)) >= 0.9 * len(sample)
    return is_varied and _share(_is_title, sample) > 0.5


def _is_title(cell: str) -> bool:
    is_long = len(cell.split()) > 2 or len(re.findall(f"[{HAN}]", cell)) > 5
    return is_long and len(cell) < 200 and not cell.endswith((".", "。")) and ";" not in cell


def _share(test: Callable[[str], object], sample: Sample) -> float:
    return sum(bool(test(cell)) for cell in sample) / max(len(sample), 1)


def _has(pattern: str, cell: str) -> bool:
    return bool(re.search(_WORDS[pattern], fold(cell)))


def _is_date(cell: str) -> bool:
    return len(cell) <= 30 and bool(_DATE.fullmatch(cell)) and (as_year(cell) or 0) > 1800


def _is_wordy(cell: str) -> bool:
    text = fold(cell)
    return bool(re.search(r"[^\W\d_]{2}", text)) and "://" not in text and not _YES_OR_NO.fullmatch(text)


def _names(cell: str) -> list[str]:
    """The last of a long list is dropped, as the sample cuts it."""
    return [name.strip(" []'\"*") for name in _BETWEEN_PEOPLE.split(cell) if name.strip()][:5]


def _is_people(cell: str) -> bool:
    def is_name(text: str) -> bool:
        if re.search(f"[{HAN}]", text):
            return bool(_CHINESE_NAME.fullmatch(text)) and text[0] in _WORDS["chinese_surnames"]
        parts = [part for part in text.split() if part not in (*PARTICLES, "et", "al.", "...")]
        return len(parts) < 5 and all(part[0].isupper() and not re.search(r"[\d:/(]", part) for part in parts)

    names = _names(cell)
    is_whole = len(names) > 1 or " " in cell or not cell.isascii()
    return (
        is_whole
        and all(map(is_name, names))
        and not _has("not_people", " ".join(n for n in names if "." not in n))
    )


def _is_byline(cell: str) -> bool:
    """One name of two words could be a place or a subject. Several, or initials, are people."""
    full = [name for name in _names(cell) if " " in name or _CHINESE_NAME.fullmatch(name)]
    surnames_first = re.fullmatch(r"[^,;]+,[^,;]+(?:(?:;| and )[^,;]+,[^,;]+)+;?", cell)
    return len(full) > 1 or bool(surnames_first or _INITIAL.search(cell))


_SUITING: dict[str, Callable[[str], object]] = {
    "year": lambda cell: as_year(cell) or re.fullmatch(r"\d\d?[/.-]\w{1,3}[/.-]\d\d", cell),
    "doi": as_doi,
    "kind": lambda cell: output_kind(cell) in get_args(get_args(OutputKind)[0]),
    "source_citations": lambda cell: re.fullmatch(r"[\d,.]+", cell),
    "references": lambda cell: not re.fullmatch(r"\d{1,3}", cell),  # a count
    "title": lambda cell: not re.fullmatch(r"[\d.]+|https?://\S+", cell),
    "venue": _is_wordy,
    "authors": _is_wordy,
}
