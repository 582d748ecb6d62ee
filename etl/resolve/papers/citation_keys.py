"""The keys by which a reference names a paper, and the papers that each key can stand for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import repeat

from collegium.etl.resolve.authors.mentions import ERASED
from collegium.graph.client import GraphRow
from collegium.tables.cells import as_doi
from collegium.text import fingerprint, words

YEARS_AHEAD = 3  # a work can be cited while in press. A match with one from later still is wrong
HASHED = "hashed:"
_PLAIN_ID = re.compile(r"[!-{}~]*")  # ASCII without a space or a bar
_NAME_AND_YEAR = re.compile(r"(.+?)[ ,(]+(\d{4})[a-z]?\)?")
_UNPUBLISHED = re.compile(r"\b(?:thesis|dissertation|unpub)", re.I)


def citation_key(surname: str, year: object, volume: str | None, page: str | None) -> str | None:
    """What identifies an article in a reference list that gives no DOI."""
    if not (surname and year and volume and page):
        return None
    lead = ERASED if surname == ERASED else _squash(surname)
    return f"{lead}|{year}|{_squash(volume)}|{_squash(page)}"


def work_key(surname: str, year: str, source: str) -> str:
    """A key for a book or the like. It links to no paper, but papers that cite the same work share it."""
    return f"{_squash(surname)}|{year}|{_squash(source)[:30]}"


def keys_of(paper: GraphRow) -> set[str]:
    """The keys, beside its id, by which a reference can name a stored paper."""
    keys = {*filter(None, (paper["doi"], as_doi(paper["id"]), paper["citation_key"], *paper["other_ids"]))}
    return keys | {
        hashed(key) for key in (paper["id"], paper["citation_key"]) if key and can_hold_a_name(key)
    }


def can_hold_a_name(key: str) -> bool:
    """A DOI or a database's id cannot."""
    return not _PLAIN_ID.fullmatch(key)


def hashed(key: str) -> str:
    """What stands for a key that may name an erased person."""
    return HASHED + fingerprint(key)


def cited_author(surname: str, given: str, year: str, source: str = "") -> str | None:
    """A reference's first author and year, as "Lee, A. B. (2004)". It is None for an unpublished work."""
    if not (surname and year and (names := _given_names(given))) or _UNPUBLISHED.search(source):
        return None
    return f"{surname}, {names} ({year})"


def name_and_year(cited: str) -> tuple[str, str]:
    """Part a `cited_author`. The year is empty if it has none."""
    found = _NAME_AND_YEAR.fullmatch(cited)
    return (found[1], found[2]) if found else (cited, "")


class CitationTargets:
    """The papers that each key can stand for."""

    def __init__(self, papers: Iterable[GraphRow]) -> None:
        self._years: dict[str, int | None] = {}
        self._by_key: dict[str, list[str]] = defaultdict(list)
        for paper in papers:
            self.add(paper)

    def add(self, paper: GraphRow) -> None:
        self._years[paper["id"]] = paper["year"]
        for key in keys_of(paper):
            self._by_key[key].append(paper["id"])

    def __len__(self) -> int:
        return len(self._years)

    def find(self, key: str, fallback: str, year: int | None) -> str | None:
        """The paper that a reference stands for, in a work of that year."""
        first, second = self._papers_with(key, year), self._papers_with(fallback, year)
        # The fallback also tells apart records that share a DOI.
        found = ({*first} & {*second} or first) if first and second else first or second
        return next(iter(found)) if found and len(found) == 1 else None

    def cited(self, keys: Sequence[str], fallbacks: Sequence[str] | None, year: int | None) -> set[str]:
        return set(filter(None, map(self.find, keys, fallbacks or repeat(""), repeat(year))))

    def _papers_with(self, key: str, year: int | None) -> list[str] | None:
        papers = [key] if key in self._years else self._by_key.get(key)
        if not (papers and year):
            return papers
        return [paper for paper in papers if (self._years[paper] or 0) <= year + YEARS_AHEAD]


@lru_cache(maxsize=100_000)
def _given_names(text: str) -> str:
    """Part the names in "AB" or "AnnB."."""
    parts = "".join(f" {letter}" if letter.isupper() else letter for letter in text).replace(".", " ")
    return " ".join(part + "." * (len(part) == 1) for part in parts.replace("-", " ").split())


@lru_cache(maxsize=200_000)
def _squash(text: str) -> str:
    return "".join(words(text))
