"""Read the people in a record's cells. Each table declares which of its columns name people."""

import re
from collections.abc import Iterator

from collegium.errors import InputError
from collegium.etl.resolve.authors.mentions import Mention, Work
from collegium.etl.resolve.papers.versions import Version
from collegium.tables.bylines import typed_person
from collegium.tables.declarations import LEDGER_TABLES, Holds
from collegium.tables.fields import Person
from collegium.tables.pools import PoolRow
from collegium.tables.records import Paper, Patent, Record, Reviewer, Submission
from collegium.text import slug

_AFTER_A_PERSON = re.compile(r"(?<=\))\s*(?:[,;]|and\s)\s*")
_BETWEEN_NAMES = re.compile(r",\s*|\s(?:and|&)\s")
_NOTE = re.compile(r"^[^():]*:\s*|(?<=\))[^()<]+$|\s[-–—#]+\s[^()]*$")  # before the person, or after


COLUMNS = {table.record: table.people for table in LEDGER_TABLES.values() if table.people}


def mentions_in(record: Record, column: str, conference: str | None = None) -> list[Mention]:
    """The people whom a cell describes. The first key of their work is the row's, in the whole graph."""
    cell, keys = getattr(record, column), _row_keys(record, conference)
    match COLUMNS[type(record)][column], record:
        case Holds.BYLINE, Paper() as paper:
            return Mention.all_of(_work_of(paper), cell)
        case Holds.PERSON, Reviewer() as reviewer:
            return listed([reviewer.person.model_copy(update={"affiliations": reviewer.affiliation})], keys)
        case Holds.PEOPLE, Patent() as patent:
            people = [Person.stored({"name": name, "affiliations": patent.applicants}) for name in cell]
            return listed(people, keys)
        case Holds.PEOPLE, _:
            return listed(cell, keys)
        case Holds.ENTRIES, _:
            return entries(cell, cell_keys(record, column, conference))
    return []


def cell_keys(record: Record, column: str, conference: str | None) -> list[str]:
    return [f"{_row_keys(record, conference)[0]}/{column}"]


def listed(people: list[Person], keys: list[str]) -> list[Mention]:
    return Mention.all_of(Work("", keys, None, None, (), (), [person.name for person in people]), people)


def entries(cell: list[str], keys: list[str]) -> list[Mention]:
    return [mention for entry in cell for _, mentions in parts_of(entry, keys) for mention in mentions]


def parts_of(entry: str, keys: list[str]) -> Iterator[tuple[str, list[Mention]]]:
    """Split a line into its people. Each is read alone, since they are no co-authors of each other."""
    parts = _AFTER_A_PERSON.split(entry)
    if "(" not in entry and all(len(name.split()) > 1 for name in _BETWEEN_NAMES.split(entry)):
        parts = _BETWEEN_NAMES.split(entry)
    for part in parts:
        try:
            yield part, listed([Person.salvaged(typed_person(_NOTE.sub("", part)))], keys)
        except InputError:  # it is no person's name
            yield part, []


def _row_keys(record: Record, conference: str | None) -> list[str]:
    """The keys of a row. The marks of format 5 know a conference's row by its key without the conference."""
    if isinstance(record, PoolRow):  # namesakes can both have their name for a key
        told = [*record.affiliation, record.manuscript, record.invited] if record.key == record.name else []
        return ["/".join(filter(None, ["pool", record.key, *told]))]
    if conference and isinstance(record, Submission | Reviewer):
        return [f"{conference}/{record.key}", record.key]
    return [record.key]


def _work_of(paper: Paper) -> Work:
    version = Version(paper, "")
    keys = sorted(version.own_keys - (set() if version.distinctive else version.title_keys))
    cited = [reference.key for reference in paper.references]
    names = [author.name for author in paper.authors]
    return Work(paper.key, keys, paper.year, paper.venue and slug(paper.venue), paper.keywords, cited, names)
