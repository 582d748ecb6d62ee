"""The home's tokens, jobs, record of changes and marks of erased people.

They lie outside the graph, so that they outlast a restore and can be read while Neo4j is down.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from collegium.errors import FormatVersionError, StorageError
from collegium.notices import Notice

FORMAT_VERSION = 2
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tokens (
    digest TEXT PRIMARY KEY, name TEXT UNIQUE, role TEXT, conferences TEXT, created TEXT, expires TEXT,
    revoked TEXT
);
CREATE TABLE IF NOT EXISTS changes (
    number INTEGER PRIMARY KEY, time TEXT, who TEXT, action TEXT, subject TEXT, outcome TEXT, request TEXT
);
CREATE TABLE IF NOT EXISTS jobs (
    number INTEGER PRIMARY KEY, id TEXT UNIQUE, kind TEXT, owner TEXT, role TEXT, conference TEXT, lane TEXT,
    process INTEGER, process_start REAL, status TEXT, stage TEXT, done INTEGER, total INTEGER,
    warnings TEXT DEFAULT '[]', error_code TEXT, error TEXT, result TEXT DEFAULT 'null', created TEXT,
    ended TEXT
);
CREATE TABLE IF NOT EXISTS forgotten (marks TEXT PRIMARY KEY);
-- Format 1 kept these two as plain text.
UPDATE jobs SET stage = json_quote(stage), error = json_quote(error)
    WHERE (SELECT user_version FROM pragma_user_version) = 1;
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


@contextmanager
def registry(home: Path) -> Iterator[sqlite3.Connection]:
    """Open the home's SQLite file for one transaction, and create or migrate it if need be."""
    if not (path := home / "service.sqlite").exists():
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(path, timeout=30)) as database, database:
            database.row_factory = sqlite3.Row
            database.execute("PRAGMA secure_delete = ON")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise FormatVersionError(Notice("home.newer_registry", path=path))
            if version < FORMAT_VERSION:
                database.executescript(_SCHEMA)
            yield database
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            raise StorageError(Notice("home.disk_full", home=home)) from error
        raise StorageError(Notice("home.unusable_registry", path=path, cause=error)) from error


def now(days_ahead: float = 0) -> str:
    """The time in UTC, as a text that sorts chronologically."""
    return (datetime.now(UTC) + timedelta(days_ahead)).strftime("%Y-%m-%dT%H:%M:%SZ")
