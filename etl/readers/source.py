"""What every reader is given and what it yields."""

import builtins
import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any, Protocol

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers import archives
from collegium.notices import Notice
from collegium.runtime.decoding import UTF8, decode

HEAD = 65_536


@dataclass(frozen=True)
class Row:
    """A record's values by column, or the reason why they could not be read."""

    line: int
    values: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    text: str | None = None  # of a record that could not be read, as it stands in the file


@dataclass(frozen=True)
class Table:
    """The rows that a reader found in a file or a sheet, and their columns."""

    name: str  # may say which kind of table this is
    columns: list[str]
    rows: Iterable[Row]
    sheet: str | None = None
    plain: bool = False  # a user's own table, whose name is only a hint
    settled: frozenset[str] = frozenset()  # columns that the reader found, even if it left them empty


@dataclass(frozen=True)
class Source:
    """A file or a member of a zip archive, gzipped or not. Each call reads it from its start."""

    path: Path
    encoding: str = UTF8
    member: str | None = None

    @property
    def name(self) -> str:
        """The path that messages show, such as "exports.zip/2020/a.ris"."""
        return str(self.path / self.member.lstrip("/") if self.member else self.path)

    @property
    def suffix(self) -> str:
        return self._plain.suffix.lower()

    @property
    def stem(self) -> str:
        return self._plain.stem

    @property
    def _plain(self) -> PurePath:
        path = PurePath(self.member or self.path)
        return path.with_suffix("") if path.suffix.lower() == ".gz" else path

    def digest(self) -> str:
        """A hash of the bytes as they are stored."""
        with archives.stored(self.path, self.member) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def head(self) -> builtins.bytes:
        """The first bytes, unpacked."""
        with archives.unpacked(self.path, self.member) as file:
            return file.read1(HEAD)

    def top(self) -> str:
        """The first few thousand characters, to tell formats apart. What cannot be decoded is replaced."""
        return _top(self.head(), self.encoding)

    def lines(self, longest: int = limits.RECORD_CHARACTERS) -> Iterator[str]:
        """Each ends in "\\n", whatever the file has."""
        for number, line in enumerate(self._decoded(longest + 1), 1):
            if len(line) > longest:
                raise InputError(Notice("sources.long_line", line=number, most=longest))
            yield line

    def chunks(self) -> Iterator[str]:
        """The text in pieces, for formats whose lines can be of any length. Short lines are not cut."""
        chunk = ""
        for line in self._decoded(HEAD):
            chunk += line
            if len(chunk) >= HEAD:
                yield chunk
                chunk = ""
        if chunk:
            yield chunk

    def text(self) -> str:
        whole = io.StringIO()
        for chunk in self.chunks():
            whole.write(chunk)
            _require_document_size(whole.tell())
        return whole.getvalue()

    def bytes(self) -> builtins.bytes:
        with archives.unpacked(self.path, self.member) as file:
            content = file.read(limits.DOCUMENT_CHARACTERS + 1)
        _require_document_size(len(content))
        return content

    def _decoded(self, size: int) -> Iterator[str]:
        with archives.unpacked(self.path, self.member) as file:
            yield from decode(file, self.encoding, size)


class Reader(Protocol):
    """A file format. Any module that has these two functions is one."""

    def accepts(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterator[Table]: ...


@lru_cache(maxsize=1)  # every format asks in turn
def _top(head: bytes, encoding: str) -> str:
    with suppress(InputError):  # a workbook is no text, and reading any other file reports the fault
        return "".join(decode(io.BytesIO(head), encoding, errors="replace"))
    return ""


def _require_document_size(size: int) -> None:
    if size > limits.DOCUMENT_CHARACTERS:
        raise InputError(Notice("sources.long_document", most=limits.DOCUMENT_CHARACTERS))


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put the place in front of any complaint about input."""
    try:
        yield
    except InputError as error:
        raise InputError(Notice("general.at", place=place, cause=error)) from error


def bad_line(line: int, cause: object) -> InputError:
    return InputError(Notice("intake.at_line", line=line, cause=cause))


def squeeze(header: object) -> str:
    """Reduce a header to letters and digits, so that "Impact Factor*" and "impact_factor" are the same."""
    return re.sub(r"[^\w\0]+|_", "", str(header)).casefold()  # a header in misread UTF-16 must match nothing
