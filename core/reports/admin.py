"""What an operator's commands report: on backups, the checks, the server, tokens and past changes."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from collegium.notices import Notice, Wording, worded
from collegium.notices.wording import catalogue

Status = Literal["ok", "warning", "failed", "skipped"]


@dataclass(frozen=True)
class BackupReport:
    file: str
    bytes: int
    created: str
    release: str
    graph_format: int
    nodes: int  # with the ledger's, which `stats` leaves out
    relationships: int
    files: int  # of models and rules


@dataclass(frozen=True)
class Check:
    """One finding of `doctor`, with its cure."""

    name: str
    status: Status
    detail: str
    mend: str | None = None

    @classmethod
    def of(cls, name: str, status: Status, notice: str) -> Self:
        """A notice's text is the finding, and its advice is the cure."""
        if not isinstance(notice, Notice):
            return cls(name, status, notice)
        detail, mend = (
            worded(notice, _OnePart("en", "command", notice.code, cure)) for cure in (False, True)
        )
        return cls(name, status, detail, mend or None)


@dataclass(frozen=True)
class _OnePart(Wording):
    """Words only the text or only the advice of one code, and the notices inside it in full."""

    code: str = ""
    advice: bool = False

    def template(self, code: str) -> str:
        if code != self.code:
            return super().template(code)
        area, _, name = code.partition(".")
        entry = catalogue(self.language, area)[name]
        parts = {"text": entry} if isinstance(entry, str) else entry
        return parts.get(self.way_in, parts.get("advice", "")) if self.advice else parts["text"]


@dataclass(frozen=True)
class SalvageReport:
    bytes: int  # of the transaction log, that were set aside
    archives: list[str]  # where Neo4j put them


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


@dataclass(frozen=True)
class Token:
    name: str
    role: str
    conferences: list[str]
    created: str
    expires: str | None
    revoked: str | None
    pools: list[str]


@dataclass(frozen=True)
class SignIn:
    """The links that sign a server's owner in, and the token in them."""

    console: str
    graphiql: str
    token: str


@dataclass(frozen=True)
class RecordedChange:
    """A change, and who made it."""

    number: Annotated[int, "Give it as `before` for older ones."]
    time: Annotated[str, "When it began, in UTC."]
    who: Annotated[str, "`token:NAME`, `user:NAME` on the server's machine, or in the demo `loopback`."]
    action: Annotated[str, "Such as load, assign or `set bid`."]
    subject: Annotated[str, "The ids and names of what was changed."]
    outcome: Annotated[str, "done, an error's code, or `started` if it is running or was killed."]
    request: Annotated[str | None, "The request's id, as the log has it."]
