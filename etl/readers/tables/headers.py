"""The usual headers of each table's columns, in English and Chinese, which `headers.toml` lists.

A header's meaning depends on its table: "Institution" is a reviewer's affiliation, and a lab's parent.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from string import Template
from typing import NamedTuple

from collegium.tables.declarations import CONFERENCE_TABLES, TABLES
from collegium.text import HAN, word_lists, words

_LONGEST = 100
_ASIDE = re.compile(r"[(（\[][^()（）\[\]]*[)）\]]|['’]s\b|^\s*your\b|^您的", re.I)
_LISTED = word_lists(__file__, "headers.toml")


def _spelled_out(pattern: str) -> str:
    template = Template(pattern)
    named = {name: f"(?:{_spelled_out(_LISTED['words'][name])})" for name in template.get_identifiers()}
    return template.substitute(named)


_PARTS = {part: _spelled_out(f"${part}") for part in "first middle last email affiliation name".split()}
_ORDINALS = {"first": "1", "second": "2", "third": "3", "第一": "1", "第二": "2", "第三": "3"}
_BYLINE = re.compile(
    r"(?:(?P<role>(?:primary)?contact|corresponding|presenting|submitting|lead|main|first|second|third|last|"
    r"co|other|additional|通[讯信]|第[一二三]|其他|合)(?=author|作者)|"
    r"all|listof|namesof|paper|article|authorships|全部|所有|全体|论文|主要)?"
    r"(?P<who>authors?(?:list|string)?|作者(?:列表|名单)?|(?:primary)?contact(?:person)?|presenters?|speakers?|"
    r"submitter|联系人|报告人|投稿人|creators?|writers?|writtenby|byline|au|著者|完成人)?(?P<before>\d\d?)?"
    f"(?:{'|'.join(f'(?P<{part}>{pattern})' for part, pattern in _PARTS.items())})?"
    r"(?P<after>\d\d?)?"
)
_CONTACT = re.compile("(?:primary)?contact|presenter|speaker|submitter|联系人|报告人|投稿人")


class BylinePart(NamedTuple):
    """What a column says of a work's authors."""

    whose: str  # such as "2" or "contact", and empty for all of them
    part: str


@cache
def usual_headers(kind: str) -> dict[str, list[re.Pattern[str]]]:
    """The patterns of each column of this kind of table, in the order of preference."""
    listed = _LISTED["tables"].get(kind, {})
    return {column: [re.compile(_spelled_out(header)) for header in listed[column]] for column in listed}


def fits(pattern: re.Pattern[str], header: str) -> bool:
    return any(map(pattern.fullmatch, _spellings(header)))


def byline_part(header: str) -> BylinePart | None:
    """Read a header such as "Authors", "Author 2 e-mail", "Presenter" or "Institution"."""
    for spelling in _spellings(header):
        if match := _BYLINE.fullmatch(spelling):
            part = next((part for part in _PARTS if match[part]), "name" if match["who"] else None)
            who = "contact" if _CONTACT.match(match["who"] or "") else ""
            role = _ORDINALS.get(match["role"], match["role"] or "")
            if part:
                return BylinePart(f"{role}{who}{match['before'] or match['after'] or ''}", part)
    return None


def count_usual(cells: Iterable[object], kinds: tuple[str, ...] = CONFERENCE_TABLES) -> int:
    """How many of these cells are usual headers in these kinds of table."""
    texts = (cell for cell in cells if isinstance(cell, str) and len(cell) <= _LONGEST)
    return sum(fits(_any_header(kinds), text) or bool(byline_part(text)) for text in texts)


@cache
def _any_header(kinds: tuple[str, ...]) -> re.Pattern[str]:
    usual = (
        usual_header.pattern
        for kind in kinds
        for column in usual_headers(kind).values()
        for usual_header in column
    )
    own = (name.replace("_", "") for kind in kinds for name in TABLES[kind].record.model_fields)
    return re.compile("|".join(dict.fromkeys((*usual, *own))))


@lru_cache(maxsize=10_000)
def _spellings(header: str) -> list[str]:
    """Without spaces and asides. "姓名 Name" is in two languages, and "Topic / Theme" gives two words."""
    if "\0" in header:  # misread UTF-16
        return []
    header = re.sub(r"#\W*$", " no", header[:_LONGEST])
    text = _ASIDE.sub("", header)
    whole = "".join(words(text))
    halves = [re.sub(f"[^{HAN}]", "", whole), *("".join(words(half)) for half in text.split("/"))]
    with_unit = "".join(words(header)) if whole else ""  # as in "Review time (weeks)"
    return list(dict.fromkeys(filter(None, [whole, *halves, with_unit])))
