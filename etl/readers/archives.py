"""The bytes inside gzip and zip, as streams that refuse to unpack without end."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from collegium import limits
from collegium.errors import InputError
from collegium.notices import Notice
from collegium.runtime.files import require_not_output

GZIP, ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
_OF_A_DOCUMENT = {"[Content_Types].xml", "mimetype"}  # Office and OpenDocument files are zips too


def members(path: Path) -> list[str] | None:
    """The files in a zip archive, or None if this is no archive."""
    with stored(path) as file:
        if not file.read(4).startswith(ZIP):
            return None
        entries = _archive(path).infolist()
    if any(entry.filename in _OF_A_DOCUMENT for entry in entries):
        return None
    if len(entries) > limits.ARCHIVE_MEMBERS:
        raise InputError(Notice("sources.many_members", most=limits.ARCHIVE_MEMBERS))
    _require_proportion(sum(entry.file_size for entry in entries), path.stat().st_size)
    return sorted(entry.filename for entry in entries if not entry.is_dir())


@contextmanager
def stored(path: Path, member: str | None = None) -> Iterator[Any]:
    """Open a file, or a member of a zip archive, without undoing gzip."""
    require_not_output(path)
    try:
        with _open_member(path, member) if member else path.open("rb") as file:
            yield file
    except (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile) as error:
        packer = "zip" if member or isinstance(error, zipfile.BadZipFile) else "gzip"
        raise InputError(Notice("sources.damaged", packer=packer, cause=error)) from error
    except OSError as error:
        raise InputError(Notice("sources.unreadable", cause=error.strerror or error)) from error


@contextmanager
def unpacked(path: Path, member: str | None = None) -> Iterator[io.BufferedReader]:
    with stored(path, member) as file:
        packed = (lambda: _archive(path).getinfo(member).compress_size) if member else file.tell
        if file.peek(2).startswith(GZIP):
            yield io.BufferedReader(_Metered(gzip.GzipFile(fileobj=file), packed))
        else:
            yield io.BufferedReader(_Metered(file, packed)) if member else file


class _Metered(io.RawIOBase):
    """Counts the unpacked bytes, and stops at the limits."""

    def __init__(self, file: Any, packed: Callable[[], int]) -> None:
        self._file, self._packed, self._size = file, packed, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        # One step at a time, so that what stands before any damage is still read.
        data = self._file.read1(len(buffer))
        self._size += len(data)
        if self._size > limits.FILE_BYTES:
            raise InputError(Notice("sources.too_large", most=limits.FILE_BYTES))
        _require_proportion(self._size, self._packed())
        buffer[: len(data)] = data
        return len(data)


def _require_proportion(size: int, packed: int) -> None:
    if size > max(limits.ANY_RATIO_BYTES, limits.PACKING_RATIO * packed):
        raise InputError(Notice("sources.bomb", ratio=limits.PACKING_RATIO))


def _open_member(path: Path, member: str) -> Any:
    entry = _archive(path).getinfo(member)
    if entry.flag_bits & 1:
        raise InputError(Notice("sources.locked"))
    # zipfile unpacks other methods without a bound on memory, or not at all.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(Notice("sources.not_deflate"))
    return _archive(path).open(entry)


def _archive(path: Path) -> zipfile.ZipFile:
    status = path.stat()
    return _opened(path, status.st_ino, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1)
def _opened(path: Path, *_version: int) -> zipfile.ZipFile:
    """Kept open, since reading the directory again for each member takes quadratic time."""
    return zipfile.ZipFile(path)
