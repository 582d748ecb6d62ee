"""The objects in JSON of any size and layout, one at a time: JSON Lines, lists, and pages that hold lists.

The standard decoder does the parsing. This feeds it, which keeps each record's line and text, and lets the
records after a broken one be read.
"""

import json
import re
from collections.abc import Iterable, Iterator, Set
from typing import Any

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.source import HEAD, Row, bad_line
from collegium.notices import Notice

_KEY = re.compile(r'\s*[{,]?\s*"((?:[^"\\\n]|\\.)*)"\s*:\s*')
_BETWEEN = re.compile(r"[\s,]*")
_CUT = Notice("formats.json_cut")
_DECODER = json.JSONDecoder(strict=False)  # some dumps have raw tabs in their strings
_TOO_DEEP = Notice("formats.json_deep", most=limits.NESTING)


def objects(chunks: Iterable[str], holders: Set[str] = frozenset()) -> Iterator[Row]:
    """An object with a list or an object under one of the keys in `holders` stands for what that holds."""
    stream = _Stream(iter(chunks), holders)
    while stream.peek():
        yield from stream.value(0)
    if stream.failure:
        raise stream.failure


class _Stream:
    def __init__(self, chunks: Iterator[str], holders: Set[str]) -> None:
        self.chunks, self.holders = chunks, holders
        self.text, self.at, self.line, self.indent = "", 0, 1, 0
        self.ended = self.cut_reported = False
        self.failure: InputError | None = None  # waits until the records before it are read

    def peek(self) -> str:
        """The next character that is no space and no comma."""
        while True:
            self._fill(HEAD)
            gap = _BETWEEN.match(self.text, self.at)[0]  # type: ignore[index]
            if "\n" in gap:
                self.indent = len(gap.rpartition("\n")[2].replace(",", ""))
            self._move(self.at + len(gap))
            if self.at < len(self.text) or self.ended:
                return self.text[self.at : self.at + 1]

    def value(self, depth: int) -> Iterator[Row]:
        if depth > limits.NESTING:
            raise bad_line(self.line, _TOO_DEEP)
        if self.text[self.at] == "[":
            self._move(self.at + 1)
            while self.peek() not in ("", "]"):
                yield from self.value(depth + 1)
            yield from self._close()
            return
        while True:
            value, end, fault = self._decode(self.at)
            page = fault or (isinstance(value, dict) and not self.holders.isdisjoint(value))
            if page and (inside := self._records_start()):
                self._move(inside)
                yield from self.value(depth + 1)
                yield from self._rest_of_page()
                return
            if fault is not _CUT or not self._grow():
                break
        if fault or end - self.at > limits.RECORD_CHARACTERS:
            yield self._pass_over(fault or _CUT)
            return
        line, start = self.line, self.at
        self._move(end)
        if not isinstance(value, dict):
            yield Row(line, error=Notice("formats.json_no_object"), text=self.text[start:end])
        else:
            yield Row(line, error=_TOO_DEEP) if _too_deep(value) else Row(line, value)

    def _decode(self, start: int) -> tuple[Any, int, str | None]:
        try:
            return *_DECODER.raw_decode(self.text, start), None
        except json.JSONDecodeError as error:
            rest = self.text[error.pos : error.pos + 30]
            if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+\\-]{0,12}\s*", rest):
                return None, start, _CUT
            return None, start, Notice("formats.json_syntax", cause=error.msg, text=rest)
        except RecursionError:
            return None, start, _TOO_DEEP
        except ValueError:
            return None, start, Notice("formats.json_long_number")

    def _records_start(self) -> int | None:
        """Where the records start, if the object at hand is a page."""
        at = self.at
        while self.holders and self.text[self.at] == "{" and (key := _KEY.match(self.text, at)):
            if key[1] in self.holders and self.text.startswith(("[", "{"), key.end()):
                return key.end()
            _, at, fault = self._decode(key.end())
            if fault:
                break
        return None

    def _rest_of_page(self) -> Iterator[Row]:
        while self.peek() == '"' and (key := _KEY.match(self.text, self.at)):
            value, end, fault = self._decode(key.end())
            if fault is _CUT and self._grow():
                continue
            if fault:
                yield self._pass_over(fault)
                return
            if isinstance(value, list) and any(isinstance(item, dict) for item in value):
                yield Row(self.line, error=Notice("formats.json_second_list", key=key[1][:60]))
            self._move(end)
        if self.peek() in ("", "}"):
            yield from self._close()

    def _close(self) -> Iterator[Row]:
        if self.peek():
            self._move(self.at + 1)
        elif not self.cut_reported and not self.failure:
            self.cut_reported = True
            yield Row(self.line, error=Notice("formats.json_list_cut"))

    def _pass_over(self, fault: str) -> Row:
        """Go on at the next line that, by its indentation, is not inside the broken record."""
        line, kept = self.line, ""
        shallower = rf"|[ \t]{{0,{self.indent - 1}}}\S" if self.indent else ""
        following = re.compile(rf"\n(?=[ \t]{{{self.indent}}}[^\s\]}}]{shallower})")
        while True:
            found = following.search(self.text, self.at)
            last = len(self.text) if self.ended else max(self.at, len(self.text) - 1_000)
            end = found.start() if found else last
            if len(kept) <= limits.RECORD_CHARACTERS:
                kept += self.text[self.at : end]
            self._move(end)
            if found or self.ended:
                break
            self._fill(HEAD)
        if fault is _CUT and len(kept) > limits.RECORD_CHARACTERS:
            return Row(line, error=Notice("formats.long_record", most=limits.RECORD_CHARACTERS))
        code = "formats.json_invalid"
        if not found and (fault is _CUT or len(kept) > HEAD):
            self.cut_reported = True
            code = "formats.json_ends_here" if fault is _CUT else "formats.json_rest_lost"
        text = kept.strip() if len(kept) <= limits.RECORD_CHARACTERS else None
        return Row(line, error=Notice(code, cause=fault), text=text)

    def _grow(self) -> bool:
        ahead = len(self.text) - self.at
        if self.ended or ahead > limits.RECORD_CHARACTERS:
            return False
        self._fill(2 * ahead)
        return True

    def _fill(self, wanted: int) -> None:
        if self.ended or (ahead := len(self.text) - self.at) >= wanted:
            return
        parts = [self.text[self.at :]]
        while ahead < wanted and not self.ended:
            try:
                parts.append(next(self.chunks))
                ahead += len(parts[-1])
            except StopIteration:
                self.ended = True
            except InputError as error:
                self.ended, self.failure = True, error
        self.text, self.at = "".join(parts), 0

    def _move(self, to: int) -> None:
        self.line += self.text.count("\n", self.at, to)
        self.at = to


def _too_deep(value: dict[str, Any]) -> bool:
    level: list[Any] = [value]
    for _ in range(limits.NESTING):
        inner = (item for outer in level for item in (outer.values() if type(outer) is dict else outer))
        if not (level := [item for item in inner if type(item) in (dict, list)]):
            return False
    return True
