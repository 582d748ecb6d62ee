"""The state of jobs, in the registry, and their files, in the home's `jobs` folder."""

import json
import shutil
import sqlite3
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import fields
from itertools import islice
from pathlib import Path
from typing import Any

import psutil

from collegium import limits
from collegium.access import CHAIR, Caller
from collegium.errors import NotFoundError, require_range
from collegium.notices import Notice, restored, stored
from collegium.reports.jobs import FAILED, Job
from collegium.service.admin.registry import now, registry
from collegium.service.data.erase.kept_marks import redacted
from collegium.service.workspace import Workspace

UPLOADS, DOWNLOADS = "uploads", "downloads"
own_folder: ContextVar[Path] = ContextVar("own_folder")  # set in a job's process
_AS_JSON = ("stage", "warnings", "error", "result")  # the columns that can hold notices


def folder(home: Path, job: str) -> Path:
    return home / "jobs" / job


def find_job(workspace: Workspace, key: str) -> Job:
    if not (found := _read(workspace, "WHERE id = ?", key)):
        raise NotFoundError(Notice("server.unknown_job", job=key))
    return found[0]


def list_jobs(workspace: Workspace, last: int = 100) -> list[Job]:
    """The newest first."""
    require_range("The number of jobs", last, 1, limits.PAGE)
    return _read(workspace, "ORDER BY number DESC", most=last)


def downloads(workspace: Workspace, job: Job) -> list[Path]:
    return sorted((folder(workspace.settings.home, job.id) / DOWNLOADS).glob("[!.]*")) if job.ended else []


def download(workspace: Workspace, key: str, name: str) -> Path:
    for path in downloads(workspace, find_job(workspace, key)):
        if path.name == name:
            return path
    raise NotFoundError(Notice("server.unknown_download", job=key, name=name))


def forget_ended(home: Path, days: float = 0) -> None:
    """Remove the jobs that ended so long ago, with their files."""
    unended(home)  # for those that were killed
    with registry(home) as database:
        for (key,) in database.execute("SELECT id FROM jobs WHERE ended <= ?", [now(-days)]).fetchall():
            shutil.rmtree(folder(home, key), ignore_errors=True)
            database.execute("DELETE FROM jobs WHERE id = ?", [key])


def update(home: Path, key: str, **values: Any) -> None:
    """A job that has ended stays as it is."""
    values |= {
        name: json.dumps(stored(values[name]), ensure_ascii=False) for name in _AS_JSON if name in values
    }
    with registry(home) as database:
        columns = ", ".join(f"{name} = ?" for name in values)
        database.execute(f"UPDATE jobs SET {columns} WHERE id = ? AND ended IS NULL", (*values.values(), key))


def end(home: Path, key: str, status: str, **values: Any) -> None:
    shutil.rmtree(folder(home, key) / UPLOADS, ignore_errors=True)
    with registry(home) as database:
        row = database.execute("SELECT * FROM jobs WHERE id = ?", [key]).fetchone()
    # What it read can name someone who was erased, before it or meanwhile.
    told = redacted(home, stored((_told(row) if row else {}) | values))
    update(home, key, status=status, ended=now(), **told)


def unended(home: Path) -> list[sqlite3.Row]:
    """The oldest first. One whose process is gone is ended here, as nothing else could."""
    with registry(home) as database:
        rows = database.execute("SELECT * FROM jobs WHERE ended IS NULL ORDER BY number").fetchall()
    for row in (dead := [row for row in rows if not process_of(row)]):
        end(home, row["id"], FAILED, error_code="INTERRUPTED", error=Notice("server.job_killed"))
    return [row for row in rows if row not in dead]


def mark_of(process: psutil.Process) -> dict[str, float]:
    """A process's number is used again, so its start goes with it: since the boot, as clocks get set."""
    return {"process": process.pid, "process_start": process.create_time() - psutil.boot_time()}


def process_of(row: sqlite3.Row) -> psutil.Process | None:
    with suppress(psutil.Error):
        process = psutil.Process(row["process"])
        same = abs(mark_of(process)["process_start"] - row["process_start"]) < 2
        if same and process.status() != psutil.STATUS_ZOMBIE:
            return process
    return None


def _read(workspace: Workspace, clause: str, *values: str, most: int = 1) -> list[Job]:
    unended(home := workspace.settings.home)
    with registry(home) as database:
        rows = database.execute(f"SELECT * FROM jobs {clause}", values)
        seen = (row for row in rows if _may_see(workspace.caller, row))
        return [*map(_job, islice(seen, most))]


def _may_see(caller: Caller, row: sqlite3.Row) -> bool:
    if row["role"] == CHAIR:
        return caller.chairs(row["conference"])
    return caller.has(row["role"]) or caller.name == row["owner"]


def _job(row: sqlite3.Row) -> Job:
    values = {field.name: row[field.name] for field in fields(Job)}
    return Job(**values | _told(row))


def _told(row: sqlite3.Row) -> dict[str, Any]:
    return {name: restored(json.loads(row[name] or "null")) for name in _AS_JSON}
