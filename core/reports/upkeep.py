"""What `backup`, `restore` and `doctor` report."""

from dataclasses import dataclass
from typing import Literal, Self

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
