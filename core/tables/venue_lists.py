"""The lists by which authors are judged. A venue is on a named list, in a year, with a grade.

An entry is written "JCR 2024: Q1", in a table, in the graph and in a filter. Its year and grade are optional.
`--help` reads this module, so it imports nothing heavy.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Self

from collegium.notices import Notice
from collegium.tables.values.placeholders import is_placeholder
from collegium.tables.venue_figures import Translated
from collegium.text import fold, word_lists, words

_WORDS = word_lists(__file__, "venue_lists.toml")
KNOWN_LISTS: dict[str, dict[str, Any]] = _WORDS["lists"]
QUARTILE_LISTS = ("JCR", "SCImago")  # whose grade is also the figure `quartile`
# A span such as 2021-2022 goes by its first year.
_EDITION = re.compile(r"[(（]?(?<!\d)((?:19|20)\d\d)(?:[-–—](?:19|20)\d\d)?(?!\d)(?:年[度版]?|版)?[)）]?")
_AROUND_NAME = r"(?:是否为?)?(?:{})(?:来源)?(?:期刊|收录)?(?:目录|名单|列表|list|journals)?\d?"
_NUMBERED = re.compile(r"[qt]? ?([1-4一二三四])(?![\d./])")
_DIGITS = str.maketrans("一二三四", "1234")
_GRADE_ENDING = re.compile(r"(?<=.)(?<!顶)[类级区]?(?:期刊|刊物?)?$")


@dataclass(frozen=True)
class ListEntry:
    """A venue's place on a list."""

    name: Annotated[str, "The list, such as JCR, CAS, CAS Top, 北大核心, CSSCI or a university's own."]
    year: Annotated[int | None, "Of the list's edition."] = None
    grade: Annotated[str | None, "Such as Q1, 2 or T1. Null if the list gives none."] = None

    @property
    def label(self) -> Annotated[Translated, "The list's name for people."]:
        return list_label(self.name)

    @classmethod
    def of(cls, title: str, year: int | None = None, grade: str = "") -> Self:
        """Spell a known list and its grades in one way. A year in the title goes before `year`."""
        name = known_list(title) or " ".join(re.sub(r"[_:：=;；|]", " ", _EDITION.sub(" ", title)).split())
        name = name.strip(" -") or title
        if name in KNOWN_LISTS and "grades" not in KNOWN_LISTS[name] and (part := known_list(name + grade)):
            name, grade = part, ""  # CSSCI's 扩展版 is a list of its own, and no grade of CSSCI
        return cls(name, edition_in(title) or year, spelled_grade(name, grade))

    def __str__(self) -> str:
        edition = f"{self.name} {self.year}" if self.year else self.name
        return f"{edition}: {self.grade}" if self.grade else edition


def split_entry(text: str) -> tuple[str, str]:
    """The list with its year, and what follows the colon."""
    title, *grade = re.split("[:：=]", text, maxsplit=1)
    if not words(title):
        raise ValueError(Notice("venues.no_list_name", text=text[:60]))
    return title.strip(), "".join(grade).strip()


@lru_cache(maxsize=10_000)
def parse_entry(text: str, year: int | None = None) -> ListEntry:
    title, grade = split_entry(text)
    return ListEntry.of(title, year, grade)


@lru_cache(maxsize=10_000)
def known_list(title: str) -> str | None:
    said = "".join(words(_EDITION.sub("", title[:200])))
    patterns = ((name, _AROUND_NAME.format(known["called"])) for name, known in KNOWN_LISTS.items())
    return next((name for name, pattern in patterns if re.fullmatch(pattern, said)), None)


def list_label(name: str) -> Translated:
    return Translated(*KNOWN_LISTS.get(name, {}).get("label", (name, name)))


def list_order(name: str) -> tuple[int, str]:
    """The known lists come first, as they are declared."""
    return [*KNOWN_LISTS, name].index(name), name


def edition_in(text: str) -> int | None:
    """The latest edition that a text names."""
    return max(map(int, _EDITION.findall(text)), default=None)


def spelled_grade(name: str, grade: str) -> str | None:
    """For CAS, "二区" and "2 [168/495]" are both 2. A grade of any other list stays as it was typed."""
    grade = " ".join(re.sub("[;；|,，]", " ", grade).split())
    if (grades := KNOWN_LISTS.get(name, {}).get("grades")) and (number := _NUMBERED.match(fold(grade))):
        return str(dict(zip("1234", grades, strict=False)).get(number[1].translate(_DIGITS), grade))
    return None if is_placeholder(grade) else grade


def grade_key(grade: str) -> str:
    """What "A类" and "a" have in common."""
    return _GRADE_ENDING.sub("", fold(grade).replace(" ", "")).upper()


def in_order(name: str, grades: Iterable[str]) -> list[str] | None:
    """A list's grades from the best down, or None if their order is not known."""
    keys = {grade: grade_key(grade) for grade in grades}
    for scale in (KNOWN_LISTS.get(name, {}).get("grades", []), *_WORDS["scales"]):
        if set(keys.values()) <= set(scale):
            return sorted(keys, key=lambda grade: scale.index(keys[grade]))
    return None


def best_entries(entries: Iterable[ListEntry]) -> list[ListEntry]:
    """One entry for each edition of a list. A journal in several categories has its best grade."""
    grades: dict[tuple[str, int | None], list[str]] = {}
    for entry in entries:
        grades.setdefault((entry.name, entry.year), []).extend(filter(None, [entry.grade]))
    return [
        ListEntry(name, year, next(iter(in_order(name, given) or given), None))
        for (name, year), given in grades.items()
    ]
