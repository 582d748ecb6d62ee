"""Read a file of questions, or a manuscript."""

from pathlib import Path
from typing import Any, TypeVar

from collegium.errors import InputError
from collegium.tables.records import Manuscript, Record

R = TypeVar("R", bound=Record)


def read_batch(path: Path, record: type[R], encoding: str = "utf-8-sig") -> list[R]:
    from collegium.etl.intake import rows
    from collegium.etl.readers.source import Source

    return rows.read_batch(Source(path, encoding), record)


def read_one(path: Path, record: type[R], encoding: str = "utf-8-sig") -> R:
    if len(found := read_batch(path, record, encoding)) > 1:
        raise InputError(f"{path}: it holds {len(found):,} records, and one is expected")
    return found[0]


def read_manuscript(path: Path, encoding: str = "utf-8-sig", **typed: Any) -> Manuscript:
    """From a document, or a papers table of one row. What is `typed` takes the place of what was read."""
    from collegium.etl.readers import manuscripts
    from collegium.etl.readers.formats import SUFFIXES
    from collegium.etl.readers.source import Source

    source = Source(path, encoding)
    is_table = source.suffix in SUFFIXES - manuscripts.READERS.keys()
    read = read_one(path, Manuscript, encoding) if is_table else manuscripts.read_manuscript(source)
    return Manuscript.parse(dict(read) | typed)
