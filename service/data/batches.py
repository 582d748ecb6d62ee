"""Read a file of questions, or a manuscript."""

from pathlib import Path
from typing import Any, TypeVar

from collegium.errors import InputError
from collegium.notices import Notice
from collegium.runtime.decoding import UTF8
from collegium.tables.records import Manuscript, Record

R = TypeVar("R", bound=Record)


def read_batch(path: Path, record: type[R], encoding: str = UTF8) -> list[R]:
    from collegium.etl.intake import rows
    from collegium.etl.readers.source import Source

    return rows.read_batch(Source(path, encoding), record)


def read_one(path: Path, record: type[R], encoding: str = UTF8) -> R:
    if len(found := read_batch(path, record, encoding)) > 1:
        cause = Notice("intake.several_records", count=len(found))
        raise InputError(Notice("general.at", place=path, cause=cause))
    return found[0]


def read_manuscript(path: Path, encoding: str = UTF8, **typed: Any) -> Manuscript:
    """Read a document, or a papers table of one row. The `typed` fields replace those that were read."""
    from collegium.etl.readers import manuscripts
    from collegium.etl.readers.formats import SUFFIXES
    from collegium.etl.readers.source import Source

    source = Source(path, encoding)
    is_table = source.suffix in SUFFIXES - manuscripts.READERS.keys()
    read = read_one(path, Manuscript, encoding) if is_table else manuscripts.read_manuscript(source)
    return Manuscript.parse(dict(read) | typed)
