"""Take erased people out of the home's files: rejected rows, harvested pages, the registry and logs."""

import gzip
import json
import re
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from collegium.errors import InputError
from collegium.etl.ledger.erase.marks import is_distinctive
from collegium.etl.ledger.erase.people_in_cells import COLUMNS, entries, listed, mentions_in
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.readers.databases import openalex
from collegium.etl.resolve.authors.mentions import ERASED, Mention
from collegium.graph.client import Graph
from collegium.notices import Notice, warn
from collegium.runtime.files import replacing
from collegium.service.admin.registry import registry
from collegium.service.jobs.store import forget_ended
from collegium.tables.bylines import split_people
from collegium.tables.cells import as_orcid, split_list
from collegium.tables.declarations import Holds
from collegium.tables.fields import Person
from collegium.tables.records import Paper
from collegium.text import fold

ERASED_SUBJECT = "(erased)"
_HOLDS = {column: holds for columns in COLUMNS.values() for column, holds in columns.items()}


def remove_traces(home: Path, graph: Graph, erasures: Erasures, spellings: Collection[str] = ()) -> None:
    """Scrub the home's files. `spellings` are their names and ids, if more is known than the marks."""
    conferences = {load["id"]: load["conference"] for load in graph.read("ledger/loads")}
    for path in sorted(home.glob("rejected/*/*.jsonl")):
        scrub_rejected(path, erasures, conferences.get(path.parent.name))
    scrub_pages(sorted(home.glob("harvests/*/*.jsonl.gz")), erasures)
    forget_ended(home)  # their reports and exports can name anyone
    blank_changes(home, erasures, spellings)
    unique = [text for text in spellings if is_distinctive(text) or as_orcid(text) or not text.isascii()]
    if unique:
        for path in home.glob("neo4j/**/*.log*"):
            _overwrite(path, re.compile(_any_of(unique).encode(), re.I))


def blank_changes(home: Path, erasures: Erasures, spellings: Collection[str] = ()) -> None:
    spelled = re.compile(_any_of(spellings), re.I)

    def names_them(subject: str) -> bool:
        # That of a bid or a conflict begins with its conference, and ends with its reviewer.
        conference, reviewer = subject.partition(", ")[0], fold(subject.rpartition(", ")[2])
        listed = erasures.together.has("listing", conference, reviewer)
        return listed or bool(spelled.search(subject)) or erasures.named_in(subject)

    with registry(home) as database:
        subjects = [subject for (subject,) in database.execute("SELECT DISTINCT subject FROM changes")]
        naming = [[text] for text in subjects if names_them(text)]
        database.executemany(f"UPDATE changes SET subject = '{ERASED_SUBJECT}' WHERE subject = ?", naming)
        database.commit()
        database.execute("VACUUM")  # so that no free page holds an earlier text


def _any_of(texts: Collection[str]) -> str:
    """A pattern for any of the texts as a whole word, since "name:lee,ann~1" is a namesake's id."""
    either = "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
    return rf"(?<![a-z0-9])(?:{either})(?![a-z0-9~])"


def _overwrite(path: Path, spelled: re.Pattern[bytes]) -> None:
    """Blank matches in place and at the same length, since Neo4j goes on writing to its log."""
    with suppress(FileNotFoundError), path.open("r+b") as file:
        for found in spelled.finditer(file.read()):
            file.seek(found.start())
            file.write(b"*" * len(found[0]))


def scrub_rejected(path: Path, erasures: Erasures, conference: str | None) -> bool:
    """Drop the rows that name them, and say whether the file is left. The user's own file has those rows."""
    if erasures:
        lines = path.read_bytes().splitlines(keepends=True)
        if not (kept := [line for line in lines if not _names(line, erasures, conference)]):
            path.unlink()
        elif len(kept) < len(lines):
            with replacing(path) as draft:
                draft.write_bytes(b"".join(kept))
    return path.exists()


def scrub_pages(pages: Iterable[Path], erasures: Erasures) -> None:
    """Blank their names in harvested pages. Their positions stay, so a page loads as the graph has it."""
    for path in pages if erasures else ():
        try:
            _scrub_page(path, erasures)
        except FileNotFoundError:  # a draft, which its harvest has since finished
            continue
        except (EOFError, gzip.BadGzipFile, zlib.error, ValueError):
            warn(Notice("erasure.unreadable_page", path=path))


def _scrub_page(path: Path, erasures: Erasures) -> None:
    with gzip.open(path, "rt") as file:
        works = [*map(json.loads, file)]
    if sum(_scrub_work(work, erasures) for work in works):
        with replacing(path) as draft, gzip.open(draft, "wt") as file:
            file.writelines(json.dumps(work) + "\n" for work in works)


def _names(line: bytes, erasures: Erasures, conference: str | None) -> bool:
    text = line.decode(errors="replace")
    try:
        row = dict(json.loads(text))
    except (ValueError, TypeError):  # it was being mended
        return erasures.named_in(text)
    reviewer = row.get("reviewer")
    return (
        erasures.redact(row) != row
        or any(map(erasures.cover, _mentions(row)))
        or _cites_them(row, erasures)
        or bool(reviewer and erasures.was_reviewer(str(reviewer), conference))
    )


def _cites_them(row: dict[str, Any], erasures: Erasures) -> bool:
    cells = {column: cell for column, cell in row.items() if _HOLDS.get(column) is Holds.CITED}
    with suppress(InputError, ValueError):
        return erasures.cited_in(Paper.salvaged(cells | {"title": ERASED}))
    return False


def _mentions(row: dict[str, Any]) -> Iterator[Mention]:
    """Read the people cell by cell, since a rejected row may not parse as a whole."""
    for column, cell in row.items():
        with suppress(InputError, ValueError):
            match _HOLDS.get(column):
                case Holds.BYLINE | Holds.PEOPLE:
                    yield from listed([*map(Person.salvaged, split_people(cell))], [])
                case Holds.ENTRIES:
                    yield from entries([*map(str, split_list(cell))], [])
                case Holds.PERSON:
                    told = {name: row.get(name) for name in ("name", "affiliation")}
                    yield from listed([Person.salvaged(told | {"id": row.get("author_id")})], [])


def _scrub_work(work: dict[str, Any], erasures: Erasures) -> bool:
    try:
        authorships = [(entry, openalex.author_of(entry)) for entry in work.get("authorships") or ()]
        people = [person for _, person in authorships if person]
        names = [person["name"] for person in people]
        keys = [key for person in people for key in (*person.get("other_ids", ()), person.get("orcid"))]
        if not erasures.together.may_cover(names, filter(None, keys)):
            return False
        values = openalex.paper_of(work | {"title": work.get("title") or ERASED}).values
        paper = Paper.salvaged(values | {"type": "article", "source": None})  # or a referee would go unseen
        byline = [entry for entry, person in authorships if person]
        covered = filter(erasures.cover, mentions_in(paper, "authors"))
        erased = [byline[mention.position - 1] for mention in covered]
    except (InputError, AttributeError, LookupError, TypeError, ValueError):  # a load rejects it too
        redacted = erasures.redact(work)
        changed = bool(redacted != work)
        work.update(redacted)
        return changed
    for authorship in erased:
        key = (authorship.get("author") or {}).get("id")
        if key in (corresponding := work.get("corresponding_author_ids") or []):
            corresponding.remove(key)
        authorship.clear()
        authorship["author"] = {"display_name": ERASED}
    return bool(erased)
