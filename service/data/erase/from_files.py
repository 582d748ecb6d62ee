"""Take erased people out of the files that loads and harvests leave."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from collegium.errors import InputError
from collegium.etl.ledger.erase.marks import Erasures
from collegium.etl.ledger.erase.people_in_cells import COLUMNS, entries, listed, mentions_in
from collegium.etl.readers.databases import openalex
from collegium.etl.resolve.authors.mentions import ERASED, Mention
from collegium.notices import Notice, warn
from collegium.runtime.files import replacing
from collegium.tables.bylines import split_people
from collegium.tables.cells import split_list
from collegium.tables.declarations import Holds
from collegium.tables.records import Paper, Person

_HOLDS = {column: holds for columns in COLUMNS.values() for column, holds in columns.items()}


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
        or bool(reviewer and erasures.was_reviewer(str(reviewer), conference))
    )


def _mentions(row: dict[str, Any]) -> Iterator[Mention]:
    """Read the people cell by cell, since a rejected row may not parse as a whole."""
    for column, cell in row.items():
        with suppress(InputError, ValueError):
            match _HOLDS.get(column):
                case Holds.BYLINE | Holds.PEOPLE:
                    yield from listed([*map(Person.parse, split_people(cell))], [])
                case Holds.ENTRIES:
                    yield from entries([*map(str, split_list(cell))], [])
                case Holds.PERSON:
                    told = {name: row.get(name) for name in ("name", "affiliation")}
                    yield from listed([Person.parse(told | {"id": row.get("author_id")})], [])


def _scrub_work(work: dict[str, Any], erasures: Erasures) -> bool:
    try:
        places = [
            (entry, person)
            for entry in work.get("authorships") or ()
            if (person := openalex.author_of(entry))
        ]
        names = [person["name"] for _, person in places]
        keys = [
            key for _, person in places for key in (*person.get("other_ids", ()), person.get("orcid")) if key
        ]
        if not erasures.together.may_cover(names, keys):
            return False
        paper = Paper.parse(openalex.paper_of(work | {"title": work.get("title") or ERASED}).values)
        erased = [
            places[mention.position - 1][0]
            for mention in mentions_in(paper, "authors")
            if erasures.cover(mention)
        ]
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
