"""JSON Lines, and JSON that holds a list of objects."""

import json
import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from collegium.etl.readers.parsing import json_objects
from collegium.etl.readers.source import Row, Source, Table, bad_line
from collegium.etl.readers.tables import delimited
from collegium.etl.readers.tables.columns import column_name
from collegium.notices import Notice
from collegium.tables.declarations import LOADED_TABLES, TABLES

SUFFIXES = {".json", ".jsonl", ".ndjson"}
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_NAMED_LIST = re.compile(rf'\s*\{{\s*"({"|".join(TABLES)})"\s*:\s*\[', re.I)
_REJECTED = re.compile(rf'\s*\{{\s*"rejected_from"\s*:\s*"({"|".join(LOADED_TABLES)})"')
_KEY = re.compile(r'\s*[{,]\s*("(?:[^"\\]|\\.)*")\s*:\s*')


def accepts(source: Source) -> bool:
    return bool(_JSON.match(source.top())) or (source.suffix in SUFFIXES and not delimited.has_header(source))


def read(source: Source) -> Iterator[Table]:
    rows = _objects(source.chunks(), source.top())
    top = list(islice(rows, 1000))
    columns = list(dict.fromkeys(name for row in top for name in row.values))
    if top and not columns:
        raise bad_line(top[0].line, top[0].error or Notice("formats.json_empty_object"))
    rejected = _REJECTED.match(source.top())
    yield Table(rejected[1] if rejected else source.stem, columns, chain(top, rows), plain=not rejected)


def holds_rejected(source: Source) -> bool:
    """Whether this is a load's file of rejected rows. They name their table, whatever else they look like."""
    return bool(_REJECTED.match(source.top()))


def file_rows(source: Source) -> Iterator[Row]:
    return _rows(source.chunks(), source.top())


def document_rows(text: str) -> Iterator[Row]:
    return _rows([text], text)


def _rows(chunks: Iterable[str], top: str) -> Iterator[Row]:
    for row in _objects(chunks, top):
        yield replace(row, values={column_name(name): item for name, item in row.values.items()})


def _objects(chunks: Iterable[str], top: str) -> Iterator[Row]:
    """The list may stand under a table's name, as in {"papers": [...]}."""
    named = _NAMED_LIST.match(top)
    return json_objects.objects(chunks, {named[1]} if named else set())


def members(text: str) -> Iterator[tuple[int, str, str] | Row]:
    """The line, the key and the JSON text of each member of an object, then any fault."""
    decoder, position, line, counted = json.JSONDecoder(), 0, 1, 0
    while key := _KEY.match(text, position):
        line, counted = line + text.count("\n", counted, key.end()), key.end()
        try:
            name, (_, position) = json.loads(key[1]), decoder.raw_decode(text, key.end())
        except (ValueError, RecursionError) as error:
            cause = Notice("formats.json_rest_unread", cause=json_cause(error))
            yield Row(max(line, getattr(error, "lineno", line)), error=cause)
            return
        yield line, name, text[key.end() : position]
    if text[position:].strip() != "}":
        yield Row(text.count("\n", 0, position) + 1, error=Notice("formats.json_object_cut"))


def named_lists(text: str, names: Container[str]) -> dict[str, list[Row]]:
    """The lists that an object holds under these names. A fault in the object ends the last of them."""
    lists: dict[str, list[Row]] = {}
    rows: list[Row] = []
    for member in members(text):
        if isinstance(member, Row):
            rows.append(member)
        elif member[1] in names:
            line, name, items = member
            rows = lists[name] = [replace(row, line=row.line + line - 1) for row in document_rows(items)]
    return lists


def json_cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return Notice("formats.json_invalid_at", column=error.colno, cause=error.msg)
    return Notice("formats.json_excessive")
