"""The keys by which a reference names a paper, and the papers that each key can stand for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import repeat

from collegium.graph.client import GraphRow
from collegium.tables.cells import as_doi
from collegium.text import words


def citation_key(surname: str, year: object, volume: str | None, page: str | None) -> str | None:
    """What identifies an article in a reference list that gives no DOI."""
    if not (surname and year and volume and page):
        return None
    return f"{_squash(surname)}|{year}|{_squash(volume)}|{_squash(page)}"


def work_key(surname: str, year: str, source: str) -> str:
    """A key for a book or the like. It links to no paper, but papers that cite the same work share it."""
    return f"{_squash(surname)}|{year}|{_squash(source)[:30]}"


class CitationTargets:
    """The papers that each key can stand for."""

    def __init__(self, papers: Iterable[GraphRow]) -> None:
        self._ids: set[str] = set()
        self._by_key: dict[str, list[str]] = defaultdict(list)
        for paper in papers:
            self.add(paper)

    def add(self, paper: GraphRow) -> None:
        self._ids.add(paper["id"])
        keys = {paper["doi"], as_doi(paper["id"]), paper["citation_key"], *paper["other_ids"]}
        for key in filter(None, keys):
            self._by_key[key].append(paper["id"])

    def find(self, key: str, fallback: str) -> str | None:
        first, second = self._papers_with(key), self._papers_with(fallback)
        # The fallback also tells apart records that share a DOI.
        found = ({*first} & {*second} or first) if first and second else first or second
        return next(iter(found)) if found and len(found) == 1 else None

    def cited(self, keys: Sequence[str], fallbacks: Sequence[str] | None) -> set[str]:
        return set(filter(None, map(self.find, keys, fallbacks or repeat(""))))

    def _papers_with(self, key: str) -> list[str] | None:
        return [key] if key in self._ids else self._by_key.get(key)


@lru_cache(maxsize=200_000)
def _squash(text: str) -> str:
    return "".join(words(text))
