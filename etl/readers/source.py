"""What every reader is given and what it yields."""

import builtins
import hashlib
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import IO, Any, AnyStr, Protocol

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers import archives
from collegium.notices import Notice

UTF8 = "utf-8-sig"
HEAD = 65_536
_CUT_IN_A_CHARACTER = ("unexpected end of data", "truncated data", "incomplete multibyte sequence")


@dataclass(frozen=True)
class Row:
    """A record's values by column, or the reason why they could not be read."""

    line: int
    values: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    text: str | None = None  # of a record that could not be read, as it stands in the file


@dataclass(frozen=True)
class Table:
    name: str  # may say which kind of table this is
    columns: list[str]
    rows: Iterable[Row]
    sheet: str | None = None
    plain: bool = False  # a user's own table, whose name is only a hint


@dataclass(frozen=True)
class Source:
    """A file or a member of a zip archive, gzipped or not. Each call reads it from its start."""

    path: Path
    encoding: str = UTF8
    member: str | None = None

    @property
    def name(self) -> str:
        """For messages."""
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
        with self._decoding():
            return self.head().decode(self.encoding, "replace").lstrip("\ufeff")

    def lines(self, longest: int = limits.RECORD_CHARACTERS) -> Iterator[str]:
        """Each ends in "\\n", whatever the file has."""
        with self._open() as file:
            for number, line in enumerate(iter(lambda: file.readline(longest + 1), ""), 1):
                if len(line) > longest:
                    raise InputError(f"line {number} is longer than {longest:,} characters")
                yield line

    def chunks(self) -> Iterator[str]:
        """The text in pieces, for formats whose lines can be of any length. Short lines are not cut."""
        with self._open() as file:
            while chunk := file.read(HEAD) + file.readline(HEAD):
                yield chunk

    def text(self) -> str:
        with self._open() as file:
            return _whole(file)

    def bytes(self) -> builtins.bytes:
        with archives.unpacked(self.path, self.member) as file:
            return _whole(file)

    @contextmanager
    def _open(self) -> Iterator[IO[str]]:
        with archives.unpacked(self.path, self.member) as file, self._decoding():
            yield io.TextIOWrapper(file, self.encoding)

    def wrong_encoding(self) -> InputError:
        return InputError(
            f"it is not {self.encoding.removesuffix('-sig')} text; save it as UTF-8, or name its "
            "encoding with --encoding (such as gb18030, cp1252 or utf-16)"
        )

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            "".encode(self.encoding)
        except LookupError as error:
            raise InputError(f"there is no text encoding {self.encoding!r}") from error
        try:
            yield
        except UnicodeError as error:
            if getattr(error, "reason", "") in _CUT_IN_A_CHARACTER:
                raise InputError("it is cut short, in the middle of a character") from error
            raise self.wrong_encoding() from error


class Reader(Protocol):
    """A format. A module with these two functions is one."""

    def accepts(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterator[Table]: ...


def converted(
    rows: Iterable[Row], convert: Callable[[dict[str, Any]], dict[str, Any]], expected: str
) -> Iterator[Row]:
    """Another layout's rows with a table's columns. One of another shape costs only itself."""
    for row in rows:
        try:
            yield row if row.error else Row(row.line, convert(row.values))
        except (AttributeError, KeyError, TypeError, ValueError):
            yield Row(row.line, error=f"it is not shaped like {expected}")


def _whole(file: IO[AnyStr]) -> AnyStr:
    if len(content := file.read(limits.DOCUMENT_CHARACTERS + 1)) > limits.DOCUMENT_CHARACTERS:
        raise InputError(f"it is over {limits.DOCUMENT_CHARACTERS:,} characters; use JSON Lines or CSV")
    return content


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put the place in front of any complaint about input."""
    try:
        yield
    except InputError as error:
        raise InputError(Notice("general.at", place=place, cause=error)) from error


def squeeze(header: object) -> str:
    """ "Impact Factor*" and "impact_factor" alike as "impactfactor"."""
    return re.sub(r"[\W_]+", "", str(header)).casefold()
