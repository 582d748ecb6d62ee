"""What a load, a dry run and a harvest report, and the loads and edits that the ledger holds."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, field, replace
from typing import Annotated

from more_itertools import map_reduce

from collegium.answers.fields import Id
from collegium.notices import Notice, some


@dataclass(frozen=True)
class Problem:
    """A record or a file that a load could not take."""

    file: Annotated[str, "The file, and its sheet or member."]
    line: Annotated[int | None, "Null if the whole file was refused."]
    cause: Annotated[str, "What is wrong with it."]

    @property
    def notice(self) -> Notice:
        """The file, the line and the cause, as one message."""
        place = Notice("general.line", file=self.file, line=self.line) if self.line else self.file
        return Notice("general.at", place=place, cause=self.cause)

    def __str__(self) -> str:
        return str(self.notice)


def by_cause(problems: Iterable[Problem]) -> list[list[Problem]]:
    """Group a file's lines that have the same cause, such as the topics of an unknown submission."""
    return [*map_reduce(problems, lambda problem: (problem.file, problem.cause)).values()]


def said_once(alike: list[Problem]) -> Problem:
    first, *others = alike
    if lines := [str(other.line) for other in others if other.line]:
        return replace(first, cause=Notice("loads.also_lines", cause=first.cause, lines=some(lines)))
    return first


@dataclass(frozen=True)
class CatalogueJoin:
    """How a catalogue's rows met the venues that were known from elsewhere."""

    source: str
    joined: int
    added: list[str]  # its venues that joined none
    unlisted: list[str]  # the user's venues that it lacks
    ambiguous: dict[str, list[str]]  # names that fit several venues


@dataclass(frozen=True)
class PaperCounts:
    """What became of a load's records of papers."""

    added: Annotated[int, "New papers."] = 0
    merged: Annotated[int, "Records that joined another of the same paper."] = 0
    known: Annotated[int, "Records that an earlier load gave just so."] = 0
    doubtful: Annotated[int, "Pairs that may be one paper, and were kept apart."] = 0

    def __add__(self, other: "PaperCounts") -> "PaperCounts":
        return PaperCounts(*map(sum, zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True)
class ColumnPreview:
    """A column of a file, and how it is read."""

    header: Annotated[str, "As the file has it."]
    field: Annotated[str | None, "What it is read as. Null if it is not read."]
    values: Annotated[list[str], "Its first three different values, cut short."]


@dataclass(frozen=True)
class TablePreview:
    """One of the user's own tables, and how its columns are read."""

    file: Annotated[str, "The file, and its sheet or member."]
    kind: Annotated[str | None, "The kind of table. Null if that is not settled."]
    fields: Annotated[list[str], "What its columns can be read as."]
    columns: Annotated[list[ColumnPreview], "The first 200."]


@dataclass(frozen=True)
class LoadReport:
    """What a load did, or a dry run would do."""

    loaded: dict[str, int]
    new_citations: Annotated[int, "Links that it made between papers."]
    rejected: Annotated[list[Problem], "Bad records. The job's `files` hold them, to mend and load."]
    unreadable: Annotated[list[Problem], "Files that were refused."]
    catalogues: list[CatalogueJoin] = field(default_factory=list)
    id: Annotated[Id | None, "By which it can be undone. Null if nothing was stored."] = None
    papers: Annotated[PaperCounts, "What became of the papers."] = PaperCounts()
    dry_run: Annotated[bool, "Whether the graph was left as it was."] = False
    rejected_files: list[str] = field(default_factory=list)
    tables: Annotated[list[TablePreview], "In a dry run, the first 50 tables that are no known export."] = (
        field(default_factory=list)
    )


@dataclass(frozen=True)
class HarvestReport:
    query: str
    fetched: int
    finished: bool  # false if it stopped at its limit
    folder: str
    load: LoadReport | None  # none if there was nothing new


@dataclass(frozen=True)
class PastLoad:
    """A load that the graph holds."""

    id: Annotated[Id, "For `startUndo`."]
    number: Annotated[int, "Its place among the loads, from 1."]
    started: Annotated[str, "In UTC."]
    finished: Annotated[bool, "False while it runs, and if it is one of `cutLoads`."]
    files: Annotated[list[str], "As they were named."]
    conference: Annotated[str | None, "The one that it loaded into."]
    loaded: dict[str, int]
    rejected: Annotated[int, "The number of bad records."]
    pool: Annotated[str | None, "The journal's pool that it loaded into."] = None


@dataclass(frozen=True)
class PastEdit:
    """A change that was typed and not loaded, such as a bid, a pin or an outcome."""

    id: Annotated[Id, "For `startUndo`."]
    made: Annotated[str, "In UTC."]
    action: Annotated[str, "What it did."]
    conference: Annotated[str | None, "The one that it was made at."]
    subjects: Annotated[list[str], "The first few things that it is about, by their ids."]
    pool: Annotated[str | None, "The journal's pool that it changed."] = None


@dataclass(frozen=True)
class CutLoad:
    """A load, or its undoing, that stopped before its end. Run it again, or undo it."""

    id: Annotated[Id, "For `startUndo`."]
    files: Annotated[list[str], "Without their folders."]
    conference: Annotated[str | None, "The one that it loaded into."]

    @property
    def message(self) -> Annotated[str, "The same as a sentence."]:
        return Notice("loads.cut_short", load=self.id, files=some(self.files, 3))

    @property
    def mend(self) -> str:
        return Notice("loads.mend_cut_short", load=self.id)
