"""Save and read the files that a network caller sends."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from collegium import limits
from collegium.errors import InputError, require_range
from collegium.notices import Notice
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
            raise InputError(Notice("intake.not_plain_name", name=name[:NAME_BYTES]))
        if (folder / name).exists():
            raise InputError(Notice("intake.same_name", name=name))
        with (folder / name).open("wb") as file:
            shutil.copyfileobj(content, file)


def read_manuscript(upload: Upload, encoding: str) -> Manuscript:
    """Read an uploaded manuscript. Its file is deleted before this returns."""
    with tempfile.TemporaryDirectory() as scratch:
        save_uploads([upload], Path(scratch))
        try:
            return batches.read_manuscript(Path(scratch, upload.name), encoding)
        except InputError as error:
            if isinstance(notice := error.notice, Notice) and notice.code == "general.at":
                # The caller knows the file by its name, and not by the temporary path.
                cause = notice.parameters["cause"]
                raise InputError(Notice("general.at", place=upload.name, cause=cause)) from None
            raise
