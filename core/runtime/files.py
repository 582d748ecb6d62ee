"""Write a file so that a reader never sees half of it, and so that it replaces no input."""

import errno
import glob
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from collegium.errors import CollegiumError, InputError, StorageError
from collegium.notices import Notice

# Java, SQLite and safetensors report a full disk in these words, without an error number.
_FULL = ("No space left on device", "Disk quota exceeded", "not enough space on the disk", "disk is full")

_outputs: ContextVar[tuple[Path, ...]] = ContextVar("outputs", default=())


@contextmanager
def output(path: Path) -> Iterator[None]:
    """Announce a file that is to be written. Meanwhile, `require_not_output` refuses it as an input."""
    token = _outputs.set((*_outputs.get(), path))
    try:
        yield
    finally:
        _outputs.reset(token)


def require_not_output(path: Path) -> None:
    """Refuse to read a file, or a folder of files, that an output would overwrite, under any spelling."""
    for written in _outputs.get():
        real = Path(os.path.realpath(written))  # which also sees through a folder that is yet to be made
        with suppress(OSError):
            if real.exists() and any(map(path.samefile, (real, *real.parents))):
                raise InputError(Notice("runtime.overwrites_input", path=written))


def reports_full_disk(error: object) -> bool:
    """Say whether an exception, or a program's output, reports a full disk."""
    if isinstance(error, OSError) and error.errno:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return any(words in str(error) for words in _FULL)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Yield a draft that takes the place of `path` once it is written. Only its owner reads a private one."""
    draft = path.with_name(f".{secrets.token_hex(4)}.{path.name}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if private:
            draft.touch(mode=0o600, exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())  # some file systems report a full disk only now
        draft.replace(path)
    except Exception as error:
        if isinstance(error, CollegiumError) or not reports_full_disk(error):
            raise
        raise StorageError(Notice("runtime.disk_full", path=path)) from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def remove_drafts(folder: Path, name: str | None = None) -> None:
    """Delete the drafts that a killed writer left. The caller must be the only writer of their files."""
    for draft in folder.glob(f".{'[0-9a-f]' * 8}.{glob.escape(name) if name else '*'}"):
        draft.unlink()
