"""One model's vectors, by a hash of their text. The text itself, which may be confidential, is not kept."""

import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

import numpy as np

from collegium.ml.arrays import Floats
from collegium.text import fingerprint


def as_stored(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float16)


class VectorCache:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._database = sqlite3.connect(folder / "vectors.sqlite", timeout=60)
        self._database.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")

    def __contains__(self, text: str) -> bool:
        found = self._database.execute("SELECT 1 FROM vectors WHERE key = ?", [fingerprint(text)])
        return bool(found.fetchone())

    def get(self, text: str) -> Floats | None:
        found = self._database.execute("SELECT vector FROM vectors WHERE key = ?", [fingerprint(text)])
        return np.frombuffer(row[0], np.float16) if (row := found.fetchone()) else None

    def put(self, texts: Sequence[str], vectors: Floats) -> None:
        """Store and commit the vectors, so that an interrupted run goes on from here."""
        units = as_stored(vectors)
        rows = ((fingerprint(text), unit.tobytes()) for text, unit in zip(texts, units, strict=True))
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)

    def keep_only(self, texts: Iterable[str]) -> None:
        """The other vectors are overwritten, so that none stays in the file's free pages."""
        self._database.execute("PRAGMA secure_delete = ON")
        stored = {key for (key,) in self._database.execute("SELECT key FROM vectors")}
        with self._database:
            gone = stored.difference(map(fingerprint, texts))
            self._database.executemany("DELETE FROM vectors WHERE key = ?", ([key] for key in gone))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()
