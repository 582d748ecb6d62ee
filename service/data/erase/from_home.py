"""Take erased people out of the home's own files."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from collegium.etl.ledger.erase.marks import Erasures, is_distinctive
from collegium.graph.client import Graph
from collegium.service.admin.registry import registry
from collegium.service.data.erase.from_files import scrub_pages, scrub_rejected
from collegium.service.jobs.store import forget_ended
from collegium.tables.cells import as_orcid
from collegium.text import fold

ERASED_SUBJECT = "(erased)"


def remove_traces(home: Path, graph: Graph, erasures: Erasures, spellings: Collection[str] = ()) -> None:
    """Scrub the home's files. `spellings` are their names and ids, if more is known than the marks."""
    conferences = {load["id"]: load["conference"] for load in graph.read("ledger/loads")}
    for path in sorted(home.glob("rejected/*/*.jsonl")):
        scrub_rejected(path, erasures, conferences.get(path.parent.name))
    scrub_pages(sorted(home.glob("harvests/*/*.jsonl.gz")), erasures)
    forget_ended(home)  # their reports and exports can name anyone
    _blank_changes(home, erasures, spellings)
    unique = [text for text in spellings if is_distinctive(text) or as_orcid(text) or not text.isascii()]
    if unique:
        for path in home.glob("neo4j/**/*.log*"):
            _overwrite(path, re.compile(_any_of(unique).encode(), re.I))


def _blank_changes(home: Path, erasures: Erasures, spellings: Collection[str]) -> None:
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
