"""Cut a text into records, and a record into its tagged fields."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice

from collegium import limits
from collegium.etl.readers.source import Row, Source
from collegium.notices import Notice

_LEAD = 8  # lines of a title or a provider's notice above the first record
_QUOTING = {".csv", ".tsv", ".md", ".rst", ".tex", ".htm", ".html", ".xml"}  # can quote a record


class Tags(dict[str, list[str]]):
    """The lines of each field, however often its tag stands."""

    def __missing__(self, tag: str) -> list[str]:
        return []

    @classmethod
    def of(cls, fields: Iterable[tuple[str, str]]) -> "Tags":
        tags = cls()
        for tag, value in fields:
            if value := value.strip():
                lines = filter(None, map(str.strip, value.split("\n"))) if "\n" in value else (value,)
                tags.setdefault(tag, []).extend(lines)
        return tags

    def lines(self, *tags: str) -> list[str]:
        """The lines of the first of these tags that has any."""
        for tag in tags:
            if lines := self.get(tag):
                return lines
        return []

    def text(self, *tags: str) -> str:
        return " ".join(self.lines(*tags))

    def first(self, *tags: str) -> str:
        return "".join(self.lines(*tags)[:1])


@dataclass(frozen=True)
class RecordText:
    line: int
    text: str
    last: bool = False


@dataclass(frozen=True)
class Syntax:
    """How a tagged format marks its records and fields. Each pattern matches at the start of a line."""

    start: str  # its one group is the tag; of several that fit, the file's first opens every record
    tag: str  # likewise, and the value follows
    end: str = "(?!)"
    first_line: str = ""  # for messages
    closing: tuple[str, ...] = ()  # without `end`: tags that stand late in a whole record
    joint: str = ""  # a place within a line where a line break can have been lost

    @cached_property
    def _edge(self) -> re.Pattern[str]:
        return re.compile(f"{self.start}|{self.end}")

    @cached_property
    def _tag(self) -> re.Pattern[str]:
        return re.compile(f"\n(?:{self.tag})")

    def opens(self, source: Source, suffixes: set[str]) -> bool:
        """Whether a record starts near the top. Under the format's own suffix it may start lower."""
        lead = 0
        for line in filter(str.strip, source.top().splitlines()):
            if (edge := self._edge.match(line)) and edge[1]:
                return source.suffix in suffixes or lead <= (0 if source.suffix in _QUOTING else _LEAD)
            lead += not line.lstrip().startswith("%")
        return source.suffix in suffixes and any(map(self._edge.match, islice(source.lines(), 10_000)))

    def fields(self, text: str) -> list[tuple[str, str]]:
        _, *parts = self._tag.split("\n" + text.replace("\xa0", " "))
        return list(zip(parts[::2], parts[1::2], strict=True))

    def blocks(self, lines: Iterable[str]) -> Iterator[RecordText | Row]:
        """The text of each record, or why it is not whole."""
        kept: list[str] = []
        match, opener, start, size = self._edge.match, None, 0, 0
        ended = self.end != Syntax.end

        def close(at: int, fault: str | None = None, last: bool = False) -> RecordText | Row:
            if size > limits.RECORD_CHARACTERS:
                return Row(at, error=Notice("formats.long_record", most=limits.RECORD_CHARACTERS))
            return Row(at, error=fault, text="".join(kept)) if fault else RecordText(at, "".join(kept), last)

        for number, line in self._numbered(lines):
            edge = match(line)
            if edge and edge[1] and edge[1] == (opener := opener or edge[1]):
                if start:
                    yield close(start, Notice("formats.no_tag", tag="ER") if ended else None)
                elif self.closing and len(self.fields("".join(kept))) > 1:
                    yield close(1, Notice("formats.no_tag", tag=self.first_line))
                kept, start, size = [], number, 0
            if (size := size + len(line)) <= limits.RECORD_CHARACTERS:
                kept.append(line)
            if edge and not edge[1]:
                fault = None if start else Notice("formats.no_first_tag", tag=self.first_line)
                yield close(start or number, fault)
                kept, start, size = [], 0, 0
        if start:
            yield close(start, Notice("formats.no_last_tag", tag="ER") if ended else None, True)

    def _numbered(self, lines: Iterable[str]) -> Iterable[tuple[int, str]]:
        if not self.joint:
            return enumerate(lines, 1)
        mend = partial(re.compile(self.joint).sub, "\n")
        return ((number, part) for number, line in enumerate(lines, 1) for part in io.StringIO(mend(line)))

    def rows(self, lines: Iterable[str], read: Callable[["TaggedRecord"], Row]) -> Iterator[Row]:
        closed = False
        for block in self.blocks(lines):
            if isinstance(block, Row):
                yield block
                continue
            fields = self.fields(block.text)
            tags = Tags.of(fields)
            was_closed, closed = closed, bool(tags.lines(*self.closing))
            if was_closed and not closed and not block.text.endswith("\n"):
                row = Row(block.line, error=Notice("formats.ends_inside"))
            else:
                row = read(TaggedRecord(block.line, fields, tags, block.last))
            yield replace(row, text=block.text) if row.error else row


@dataclass(frozen=True)
class TaggedRecord:
    line: int
    fields: list[tuple[str, str]]  # in their order
    tags: Tags
    last: bool
