"""Readers that other packages add. One that fails must not keep other files from loading."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points

from collegium.errors import InputError
from collegium.etl.readers.source import Reader, Row, Source, Table
from collegium.notices import Notice, warn

GROUP = "collegium.readers"


class Plugin:
    def __init__(self, name: str, reader: Reader) -> None:
        self.name, self._accepts, self._read = name, reader.accepts, reader.read

    def accepts(self, source: Source) -> bool:
        try:
            return self._accepts(source)
        except InputError:
            return False  # such as another encoding, which the file's own reader will name or cope with
        except Exception as error:
            warn(Notice("sources.plugin_failed_on", plugin=self.name, file=source.name, cause=repr(error)))
            return False

    def read(self, source: Source) -> Iterator[Table]:
        with self._as_input_error():
            for table in self._read(source):
                yield replace(table, rows=self._rows(table.rows))

    def _rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        with self._as_input_error():
            yield from rows

    @contextmanager
    def _as_input_error(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception as error:
            raise InputError(Notice("sources.plugin_failed", plugin=self.name, cause=repr(error))) from error


@cache
def installed() -> list[Reader]:
    plugins: list[Reader] = []
    for point in sorted(entry_points(group=GROUP), key=lambda point: point.name):
        try:
            plugins.append(Plugin(point.name, point.load()))
        except Exception as error:
            warn(Notice("sources.plugin_passed_over", plugin=point.name, cause=repr(error)))
    return plugins
