"""What `backup`, `restore` and `doctor` report."""

from dataclasses import dataclass
from typing import Literal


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
    name: str
    status: Literal["ok", "warning", "failed", "skipped"]
    detail: str
    mend: str | None = None


@dataclass(frozen=True)
class SalvageReport:
    bytes: int  # of the transaction log, that were set aside
    archives: list[str]  # where Neo4j put them
