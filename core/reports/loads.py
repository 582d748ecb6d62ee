"""What loading, building and the other commands report."""

from dataclasses import astuple, dataclass, field

from collegium.errors import some


@dataclass(frozen=True)
class ScoredPair:
    paper: str
    reviewer: str
    score: float


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"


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
    """What became of the records of papers. The first three add up to their number."""

    added: int = 0
    merged: int = 0  # with another record of the same paper
    known: int = 0  # just as an earlier load gave them
    doubtful: int = 0  # pairs that may be one paper, and were kept apart

    def __add__(self, other: "PaperCounts") -> "PaperCounts":
        return PaperCounts(*map(sum, zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True)
class LoadReport:
    loaded: dict[str, int]
    new_citations: int
    rejected: list[Problem]
    unreadable: list[Problem]
    catalogues: list[CatalogueJoin] = field(default_factory=list)
    id: str | None = None  # by which it can be undone
    papers: PaperCounts = PaperCounts()
    dry_run: bool = False
    rejected_files: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class PastLoad:
    id: str
    number: int
    started: str
    finished: bool
    files: list[str]
    conference: str | None
    loaded: dict[str, int]
    rejected: int


@dataclass(frozen=True)
class PastEdit:
    id: str  # by which it can be undone
    made: str
    action: str
    conference: str | None
    subjects: list[str]  # the first few things that it is about, by their ids


@dataclass(frozen=True)
class BuildStep:
    name: str
    done: bool
    detail: str


@dataclass(frozen=True)
class CutLoad:
    """A load, or its undoing, that stopped before its end."""

    id: str
    files: list[str]  # without their folders
    conference: str | None

    @property
    def message(self) -> str:
        return f"Load {self.id} ({some(self.files, 3)}) was cut short, so the graph holds only part of it."

    @property
    def mend(self) -> str:
        return (
            f"Run load {self.id} again with the same files, or take it back with `collegium undo {self.id}`."
        )


@dataclass(frozen=True)
class Staleness:
    step: str
    changed: list[str]  # kinds of table, "career breaks", or "edits" by `cypher --write`

    @property
    def message(self) -> str:
        return (
            f"What was built for {self.step} is stale. Changed since: {', '.join(self.changed)}. "
            "Run `collegium build`."
        )


@dataclass(frozen=True)
class Stats:
    nodes: dict[str, int]
    relationships: dict[str, int]


@dataclass(frozen=True)
class ServerStatus:
    running: bool
    managed: bool  # false for a server named by NEO4J_URI
    uri: str | None = None
    username: str | None = None
    password_file: str | None = None
    browser: str | None = None
    pid: int | None = None
