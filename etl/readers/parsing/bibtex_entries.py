"""The entries of a BibTeX file, one at a time, with @string and crossref resolved."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from collegium.errors import InputError
from collegium.etl.readers.parsing.tagged_text import RecordText, Syntax
from collegium.etl.readers.source import Row, Source
from collegium.notices import Notice

SYNTAX = Syntax(sign=r"[ \t]*@[A-Za-z]+[ \t]*(?:[{(]|$)", tag="", joint=r"(?<=\}),? ?(?=@[A-Za-z]{4,}\{)")

_KEY = re.compile(r"\A\W*?@(?!string|comment|preamble)(\w+)\s*([{(])(?:([^={}\n]*),|\s*(?=[\w-]+\s*=))", re.I)
_MARK = re.compile(r'\\.|[{}"%]', re.S)
_WORD = re.compile(r'[^\s#{}"]+')
_PARENT = re.compile(r'\bcrossref\s*=\s*[{"]\s*([^{}"\s]+)', re.I)
_NOT_INHERITED = {"title", "subtitle", "doi", "url", "abstract", "keywords", "pages", "biburl", "eprint"}
# Values that are joined from strings can double at each step.
_LONGEST_STRING, _MOST_PARTS, _MOST_FIELDS = 10_000, 100, 5_000

logging.getLogger("bibtexparser").setLevel(logging.ERROR)  # each fault is reported here, with its line


@dataclass(frozen=True)
class BibtexEntry:
    line: int
    type: str
    key: str
    fields: dict[str, str]  # still in LaTeX


def entries(source: Source) -> Iterator[BibtexEntry | Row]:
    @cache
    def parents() -> dict[str, dict[str, str]]:
        """The entries that a `crossref` names. They come later in the file, so it is read again for them."""
        wanted = {key.lower() for line in source.lines() for key in _PARENT.findall(line)}
        found = (entry for entry in _entries(source) if isinstance(entry, BibtexEntry))
        return {entry.key.lower(): entry.fields for entry in found if entry.key.lower() in wanted}

    for entry in _entries(source):
        if isinstance(entry, BibtexEntry) and (key := entry.fields.get("crossref")):
            parent = parents().get(key.strip().lower(), {})
            inherited = {name: value for name, value in parent.items() if name not in _NOT_INHERITED}
            entry = replace(entry, fields={"booktitle": parent.get("title", "")} | inherited | entry.fields)
        yield entry


def _entries(source: Source) -> Iterator[BibtexEntry | Row]:
    strings: dict[str, str] = {}
    for block in SYNTAX.blocks(source.lines()):
        if isinstance(block, Row):
            yield block
        elif not re.match(r"\W*@(?:comment|preamble)\b", block.text, re.I):
            try:
                yield from list(_parsed(block, strings))
            except InputError as error:
                yield Row(block.line, error=error.notice, text=block.text)


def _parsed(block: RecordText, strings: dict[str, str]) -> Iterator[BibtexEntry]:
    from bibtexparser import model, parse_string

    # A key can be missing, or hold a comma.
    key = _KEY.match(text := _without_comments(block.text))
    for part in parse_string(_KEY.sub(r"@\1\2key,", text), parse_stack=[]).blocks:
        part = getattr(part, "ignore_error_block", None) or part  # Scopus repeats fields
        if isinstance(part, model.String):
            strings[part.key.lower()] = _value(part.value, strings)[:_LONGEST_STRING]
        elif isinstance(part, model.Entry):
            if len(part.fields) > _MOST_FIELDS:
                raise InputError(Notice("formats.many_fields", most=_MOST_FIELDS))
            fields = {field.key.lower(): _value(field.value, strings) for field in reversed(part.fields)}
            own_key = (key and key[3]) or part.key
            yield BibtexEntry(block.line, part.entry_type.lower(), own_key.strip(), fields)
        elif isinstance(part, model.ParsingFailedBlock):
            raise InputError(_fault(part, block.last))
        elif isinstance(part, model.ImplicitComment) and re.match(r",?\s*[\w-]+\s*=", part.comment):
            raise InputError(Notice("formats.extra_brace"))
        elif text.strip() == getattr(part, "comment", None):
            raise InputError(Notice("formats.cut" if block.last else "formats.no_brace"))


def _fault(part: Any, last: bool) -> str:
    reason = str(getattr(part.error, "abort_reason", part.error))
    if "end of file" not in reason:
        return Notice("formats.bad_entry", cause=reason)
    return Notice("formats.last_brace_open" if last else "formats.brace_open")


def _without_comments(text: str) -> str:
    """A % starts a comment outside a value, and is a percent sign inside one."""
    if "%" not in text:
        return text
    kept, start, at, depth, quoted = [], 0, 0, 0, False
    while mark := _MARK.search(text, at):
        at = mark.end()
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        quoted ^= mark[0] == '"' and depth <= 1
        if mark[0] == "%" and depth <= 1 and not quoted:
            kept.append(text[start : mark.start()])
            start = at = end if (end := text.find("\n", at)) >= 0 else len(text)
    return "".join([*kept, text[start:]])


def _value(raw: str, strings: dict[str, str]) -> str:
    """Join parts in braces, parts in quotes and names of strings, between which # stands."""
    parts, rest = [], raw.strip()
    while rest:
        if word := _WORD.match(rest):
            end = word.end()
            parts.append(strings.get(word[0].lower(), word[0]))
        else:
            end = _closed(rest)
            parts.append(rest[1 : end - 1])
        if (rest := rest[end:].lstrip()) and not rest.startswith("#"):
            if word and "=" not in raw:
                return raw  # several words without braces
            raise InputError(Notice("formats.no_comma", text=rest[:30]))
        if len(parts) > _MOST_PARTS:
            raise InputError(Notice("formats.many_parts", most=_MOST_PARTS))
        rest = rest[1:].lstrip()
    return "".join(parts)[: len(raw) + _LONGEST_STRING]


def _closed(text: str) -> int:
    """Where the brace or quote that opens the text has closed."""
    depth = 0
    for mark in _MARK.finditer(text):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if not depth and mark.start() and mark[0] == ("}" if text[0] == "{" else '"'):
            return mark.end()
    raise InputError(Notice("formats.value_open", text=text[:30]))
