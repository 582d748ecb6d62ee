"""When careers began: what the reference lists show, and what an administrator has entered."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import compress

from more_itertools import chunked

from collegium.answers.stars import EnteredStart
from collegium.errors import NotReadyError
from collegium.etl.ledger.ties import CAREER_STARTS, start_statement
from collegium.etl.resolve.authors.finding import dated_author
from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.papers.citation_keys import name_and_year
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.ml.stars.archive import Archive, People
from collegium.ml.stars.careers.cited_surnames import CitedSurnames
from collegium.ml.stars.careers.starts import Cited, Citing, NameBearer, is_established
from collegium.ml.stars.careers.starts import estimate as estimate_starts
from collegium.ml.store import Parts, flattened
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.stars.read import CohortReader
from collegium.service.workspace import Workspace

CITED = "stars/cited"
_parse_name = lru_cache(maxsize=200_000)(parse_name)
_KEYED = re.compile(r"([^|]+)\|(\d{4})\|.*")


def career_starts(workspace: Workspace) -> list[EnteredStart]:
    """List all the starts of careers that have been entered."""
    workspace.caller.require()
    return [_entry(row, row["year"]) for row in workspace.graph.read("stars/starts/entered")]


def entered_years(workspace: Workspace) -> dict[str, int]:
    """By id. They are as private as career breaks, so other roles go by the estimates alone."""
    rows = workspace.graph.read("stars/starts/entered") if workspace.caller.sees_career_breaks else []
    return {row["id"]: row["year"] for row in rows}


@recorded("set career start", "{author}")
def set_career_start(workspace: Workspace, author: str, year: int | None) -> EnteredStart:
    """Enter the year of someone's first publication anywhere, or clear it. It counts at once."""
    person = dated_author(workspace.graph, author)
    statement = start_statement(person, year)
    with changing(workspace) as door:
        door.state("set career start", {CAREER_STARTS: [statement]})
    return _entry(person, year)


def estimate(workspace: Workspace, reader: CohortReader, changed: People, known: Archive | None) -> Parts:
    """By id, the starts of all who share a surname with the `changed`. The others keep those `known`."""
    first_years = reader.coverage.first_years
    people = read_people(reader.graph, [key for key, _ in changed], first_years)
    places = _cited_surnames(workspace, reader).places({person.surname for person in people})
    citing = read_citing(reader.graph, ((reader.papers[at], some) for at, some in places))
    kept = first_years.keys() - {person.id for person in people}
    earlier = {key: start for key, start in known.starts.items() if key in kept} if known else {}
    found = earlier | estimate_starts(people, citing)
    as_cited.cache_clear()  # the next step needs the room
    _parse_name.cache_clear()
    return found


def read_people(graph: Graph, ids: list[str], first_years: Mapping[str, int]) -> list[NameBearer]:
    """These people, and all who share a surname with one."""
    rows = (row for row in graph.stream("stars/starts/names", ids=ids) if row["id"] in first_years)
    return [as_person(row["id"], row["name"], first_years[row["id"]]) for row in rows]


def as_person(key: str, name: str, first_year: int) -> NameBearer:
    parsed, spelled = parse_name(name), spelling(name)
    # "Xiaoyan" is cited as "X. Y.".
    given = spelled.given if spelled.chinese and parsed.given else parsed.given
    return NameBearer(key, parsed.surname, given, spelled.commonness, first_year)


def read_citing(graph: Graph, places: Iterable[tuple[GraphRow, list[int] | None]]) -> Iterator[Citing]:
    """Each paper with the works at some places of its reference list, or with all."""
    for paper, texts in _read_lists(graph, places):
        yield Citing(paper["id"], paper["authors"], [*filter(None, map(as_cited, texts))])


@lru_cache(maxsize=500_000)
def as_cited(text: str) -> Cited | None:
    if "|" in text and (keyed := _KEYED.fullmatch(text)):
        return Cited(keyed[1], (), int(keyed[2]))
    name, year = name_and_year(text)
    return Cited(*_parse_name(name), int(year)) if year else None


def _cited_surnames(workspace: Workspace, reader: CohortReader) -> CitedSurnames:
    """Bring the saved ones up to date."""
    digests, known = reader.digests.records, CitedSurnames.of(reader.digests.records[:0], ())
    with suppress(NotReadyError):
        known = workspace.models.open(CITED, CitedSurnames, "")
    new = known.lacks(digests)
    lists = _read_lists(reader.graph, ((paper, None) for paper in compress(reader.papers, new)))
    found = known.joined(
        CitedSurnames.of(digests[new], (map(_surname, texts) for _, texts in lists)), digests
    )
    workspace.models.save(CITED, flattened(found))
    return found


def _read_lists(
    graph: Graph, places: Iterable[tuple[GraphRow, list[int] | None]]
) -> Iterator[tuple[GraphRow, list[str]]]:
    for batch in chunked(places, BATCH_ROWS):
        rows = graph.read("stars/starts/cited", rows=[[paper["id"], some] for paper, some in batch])
        works = {row["id"]: row["works"] for row in rows}
        yield from ((paper, works.get(paper["id"], [])) for paper, _ in batch)


def _surname(text: str) -> str:
    """As `as_cited` has it. Most works are by no author of the graph, so the rest is not parsed."""
    if "," in text and "|" not in text:
        return _parse_name(text[: text.index(",") + 1]).surname
    return cited.surname if (cited := as_cited(text)) else ""


def _entry(person: GraphRow, year: int | None) -> EnteredStart:
    established = year is not None and is_established(year, person["first_year"])
    return EnteredStart(person["id"], person["name"], person["first_year"], year, established)
