"""Name a file that holds no data for what it is."""

import codecs
import json
import re

from collegium.errors import InputError
from collegium.etl.readers import archives
from collegium.etl.readers.source import Source
from collegium.text import tidy

_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype\s+html|html|head|body|meta|script|title|div|h1)\b",
    re.I,
)
_HEADING = re.compile(r"<(?:title|h1)[^<>]*>([^<]+)", re.I)
_XML_ERROR = re.compile(r"\s*(?:<[?!][^<>]*>\s*)*(?:<e\w+Result>\s*)?<error>((?:[^<]|<(?!/error>))*)", re.I)
_TOLD = ("error", "errors", "message", "detail")
_OF_AN_ERROR = {*_TOLD, "status", "code", "statusCode", "message-type", "message-version", "retryAfter"}
_ARCHIVES = {
    "a 7-Zip archive": rb"7z\xbc\xaf",
    "a RAR archive": rb"Rar!\x1a",
    "a tar archive": rb"(?s).{257}ustar[\0 ]",
    "packed with bzip2": rb"BZh\d1AY",
    "packed with xz": rb"\xfd7zXZ",
    "packed with Zstandard": rb"\x28\xb5\x2f\xfd",
    "packed with gzip twice": archives.GZIP,
}
_DOCUMENTS = {
    "a PDF document": rb"%PDF-",
    "in the old binary format of Excel or Word; save it as XLSX or CSV": rb"\xd0\xcf\x11\xe0",
    "a Parquet file; save it as JSON Lines or CSV": rb"PAR1\x15",
    "a Git LFS pointer, and not the data; run `git lfs pull`": rb"version https://git-lfs",
}


def require_data(source: Source) -> None:
    head, top = source.head(), source.top()
    for what, sign in _ARCHIVES.items():
        if re.match(sign, head):
            raise InputError(f"it is {what}; unpack it first")
    for what, sign in _DOCUMENTS.items():
        if re.match(sign, head):
            raise InputError(f"it is {what}")
    if head.startswith(archives.ZIP):
        return
    # As UTF-16 without a byte-order mark has in every other byte.
    if top[:100].count("\0") > 3 or (
        head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and "\ufffd" in top
    ):
        raise source.wrong_encoding()
    if not top.strip() and not any(chunk.strip("\ufeff \t\n") for chunk in source.chunks()):
        raise InputError("it is empty")
    if _PAGE.match(top):
        heading = f" ({tidy(found[1])[:100]!r})" if (found := _HEADING.search(top)) else ""
        raise InputError(f"it is an HTML page{heading}, and not data; download it again")
    if told := _error_told(top):
        raise InputError(f"it is a server's error message ({tidy(told)[:200]!r}); download it again")


def _error_told(text: str) -> str | None:
    if found := _XML_ERROR.match(text):
        return re.sub(r"<[^<>]*>", " ", found[1])
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(body, dict) or body.get("status") == "ok":
        return None
    # Crossref's good answers have a "message" too, which is an object.
    if (body.keys() <= _OF_AN_ERROR and not isinstance(body.get("message"), dict)) or (
        body.get("error") and len(body) < 10 and body.keys().isdisjoint(("title", "name", "results"))
    ):
        return ": ".join(str(body[key]) for key in _TOLD if body.get(key))
    return None
