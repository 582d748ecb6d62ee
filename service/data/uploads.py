"""Files that a network caller sends."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from collegium import limits
from collegium.errors import InputError, require_range
from collegium.service.data import batches
from collegium.tables.records import Manuscript

_PLAIN_NAME = re.compile(r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*")
NAME_BYTES = 255


class Upload(NamedTuple):
    name: str
    content: BinaryIO


def save_uploads(uploads: Sequence[Upload], folder: Path) -> None:
    require_range("The number of files", len(uploads), 0, limits.UPLOADS)
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    for name, content in uploads:
        if not _PLAIN_NAME.fullmatch(name) or len(name.encode()) > NAME_BYTES:
            raise InputError(f"{name[:NAME_BYTES]!r} is not a plain file name, such as papers.csv.")
        if (folder / name).exists():
            raise InputError(f"Two files are called {name!r}. Rename one, or send them in a zip archive.")
        with (folder / name).open("wb") as file:
            shutil.copyfileobj(content, file)


def read_manuscript(upload: Upload, encoding: str) -> Manuscript:
    """The file is gone when this returns."""
    with tempfile.TemporaryDirectory() as scratch:
        save_uploads([upload], Path(scratch))
        try:
            return batches.read_manuscript(Path(scratch, upload.name), encoding)
        except InputError as error:
            raise InputError(str(error).replace(str(Path(scratch, upload.name)), upload.name)) from None
