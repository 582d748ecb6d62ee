"""The records in XML of any size, one element at a time. No DTD is read, and nothing is fetched."""

import codecs
import re
from collections.abc import Container, Iterator
from dataclasses import replace
from html.entities import html5
from itertools import chain
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.source import UTF8, Row, Source

Found = tuple[int, Element] | Row  # an element with its line, or a fault

_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""")
_NO_ELEMENT = re.compile(r"<!--.*?(?:-->|$)|<[?!][^<>]*>?", re.S)
_NEXT_DOCUMENT = expat.errors.codes[expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT]


def root(source: Source) -> str | None:
    """The name of the first element, if this is XML."""
    first = re.match(r"\s*(?:%\w+;|[\]>\s])*<([\w:.-]+)", _NO_ELEMENT.sub("", source.top()))
    return first[1] if first else None


def elements(source: Source, tags: Container[str]) -> Iterator[Found]:
    """The outermost elements of these names. Documents may follow one another, as appended downloads do."""
    declared = _DECLARED.match(source.head())
    if declared and source.encoding == UTF8 and not declared[1].lower().startswith(b"utf"):
        source = replace(source, encoding=declared[1].decode())
    document, before = _Document(tags, 0), b""
    for chunk in chain(source.chunks(), [""]):
        data = chunk.encode(errors="replace")
        while True:
            try:
                document.feed(data, last=not chunk)
                break
            except expat.ExpatError as error:
                line = document.lines_before + error.lineno
                yield from document.take()
                if error.code != _NEXT_DOCUMENT:
                    cause = f"not valid XML ({expat.ErrorString(error.code)}); the rest of it is not read"
                    yield Row(line, error=cause if chunk else "the file is cut short: its XML does not end")
                    return
                data = (before + data)[document.parser.ErrorByteIndex - document.fed :]
                document = _Document(tags, line - 1)
            except InputError as error:
                yield from document.take()
                raise InputError(f"line {document.line}: {error}") from None
        yield from document.take()
        before = data


class _Document:
    def __init__(self, tags: Container[str], lines_before: int) -> None:
        self.tags, self.lines_before = tags, lines_before
        self.found: list[Found] = []
        self.builder: TreeBuilder | None = None
        self.fed = self.depth = self.record_depth = self.record_line = self.record_start = 0
        self.parser = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.UseForeignDTD(True)  # so that an entity of a DTD that is not at hand is no fault
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.SkippedEntityHandler = self._text, self._entity
        parser.EntityDeclHandler = _require_harmless

    @property
    def line(self) -> int:
        return self.lines_before + self.parser.CurrentLineNumber

    def feed(self, data: bytes, *, last: bool) -> None:
        if not self.fed:
            # Nothing may stand before the declaration.
            bare = data.removeprefix(codecs.BOM_UTF8).lstrip()
            self.lines_before += data.count(b"\n") - bare.count(b"\n")
            data = bare
        self.fed += len(data)
        self.parser.Parse(data, last)
        if self.fed - self.record_start > limits.RECORD_CHARACTERS:
            raise InputError(f"a record is over {limits.RECORD_CHARACTERS:,} characters")

    def take(self) -> list[Found]:
        found, self.found = self.found, []
        return found

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise InputError(f"XML that is nested too deeply (over {limits.NESTING} levels)")
        if not self.builder:
            self.record_start = self.parser.CurrentByteIndex
            if tag not in self.tags:
                return
            self.builder, self.record_depth, self.record_line = TreeBuilder(), self.depth, self.line
        self.builder.start(tag, attributes)

    def _end(self, tag: str) -> None:
        if self.builder:
            element = self.builder.end(tag)
            if self.depth == self.record_depth:
                self.found.append((self.record_line, element))
                self.builder = None
        self.depth -= 1

    def _text(self, text: str) -> None:
        if self.builder:
            self.builder.data(text)

    def _entity(self, name: str, _parameter: bool) -> None:
        """DBLP's DTD has the Latin-1 letters under the names that HTML gives them."""
        self._text(html5.get(f"{name};", f"&{name};"))


def _require_harmless(name: str, parameter: bool, value: str | None, *_: object) -> None:
    """An entity may stand for a character. Parameter entities are never expanded."""
    if not parameter and (value is None or len(value) > 1):
        raise InputError(f"it declares the XML entity {name[:60]!r}, and entities are not expanded")
