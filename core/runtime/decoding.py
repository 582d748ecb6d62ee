"""The one place where the bytes of a user's file become text. No encoding is ever guessed."""

import io
from collections.abc import Iterator
from typing import IO

from collegium.errors import InputError
from collegium.notices import Notice

UTF8 = "utf-8-sig"  # the default wherever a user can name an encoding


def decode(file: IO[bytes], encoding: str = UTF8, size: int = -1, errors: str = "strict") -> Iterator[str]:
    """Yield the lines, each ending in "\\n" whatever the file has. One longer than `size` comes in pieces.

    An error names the line. As with any fault of input, the caller puts the file's name in front.
    """
    line = 1
    try:
        text = io.TextIOWrapper(file, encoding, errors)
        while piece := text.readline(size):
            line += piece[-1] == "\n"
            yield piece.replace("\ufeff", "")  # exports that were joined have a byte-order mark each
    except LookupError:
        raise InputError(Notice("decoding.unknown", encoding=encoding)) from None
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):  # the decoder reads ahead of the lines
            line += len(error.object[: error.start + 1].splitlines()) - 1
        notice = Notice("decoding.wrong", encoding=encoding.removesuffix("-sig"), line=line)
        raise InputError(notice) from error
