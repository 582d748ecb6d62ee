"""Fill a home's graph by `neo4j-admin database import`, which writes a store without transactions.

The store is made beside the running server, and takes the place of its graph only when it is whole.
"""

import csv
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from collegium.errors import GraphError
from collegium.graph import schema
from collegium.graph.client import Graph, GraphRow
from collegium.graph.copying import GraphReader
from collegium.graph.server.process import Server
from collegium.notices import Notice
from collegium.runtime.locks import turn
from collegium.runtime.progress import announce

# What a load writes before its papers. These few nodes are carried over into the new store.
CARRIED = ["Collegium", "Load", "Venue", "Institution"]
ITEM_SEPARATOR = "\x1f"  # `tidy` leaves this character in no text
OPTIONS = [
    "--verbose",  # or a failure has no cause
    "--array-delimiter=U+001F",
    "--multiline-fields=true",
    "--read-buffer-size=32m",
    "--max-off-heap-memory=2g",
]
_TYPES = {str: "string", int: "long", float: "double", bool: "boolean"}
_LISTS = (list, tuple)


class CsvTable:
    """Nodes or relationships as CSV. A property that is new begins another file, with a longer header."""

    def __init__(self, new_file: Callable[[], TextIO], ends: Sequence[str]) -> None:
        self._new_file, self._header = new_file, [*ends]
        self._names: dict[str, None] = {}
        self._begin()

    def add(self, ends: Sequence[str], properties: GraphRow) -> None:
        given = {name: value for name, value in properties.items() if value is not None and value != []}
        if new := [name for name in given if name not in self._names]:
            self._names |= dict.fromkeys(new)
            self._header += (f"{name}:{_type(given[name])}" for name in new)
            self._begin()
        self._writer.writerow([*ends, *map(_cell, map(given.get, self._names))])

    def add_bare(self, rows: Iterable[Sequence[str]]) -> None:
        """Add rows to a table that has no properties."""
        self._writer.writerows(rows)

    def _begin(self) -> None:
        self._writer = csv.writer(self._new_file(), lineterminator="\n")
        self._writer.writerow(self._header)


def _cell(value: Any) -> Any:
    if type(value) in _LISTS:
        return ITEM_SEPARATOR.join(map(str, value))
    return "true" if value is True else value  # the importer reads any other spelling as false


def _type(value: Any) -> str:
    return f"{_type(value[0])}[]" if type(value) in _LISTS else _TYPES[type(value)]


class Import:
    """The files and arguments of one import. A node is identified by its last label and its id."""

    def __init__(self, folder: Path, files: ExitStack) -> None:
        self.folder, self._files = folder, files
        self.arguments = ["database", "import", "full", "neo4j", *OPTIONS]
        self._tables: dict[tuple[str, ...], CsvTable] = {}

    def nodes(self, *labels: str) -> CsvTable:
        return self._table(f"--nodes={':'.join(labels)}", f":ID({labels[-1]})")

    def relationships(self, source: str, kind: str, target: str) -> CsvTable:
        return self._table(f"--relationships={kind}", f":START_ID({source})", f":END_ID({target})")

    def carry_over(self, graph: Graph) -> None:
        original, known = GraphReader(graph), []
        for labels, properties in original.nodes():
            known.append((labels[-1], properties["id"]))
            flags = {"unindexed": True} if "Collegium" in labels else {}
            self.nodes(*labels).add([properties["id"]], properties | flags)
        for source, kind, target, properties in original.relationships():
            ends, ids = zip(known[source], known[target], strict=True)
            self.relationships(ends[0], kind, ends[1]).add(ids, properties)

    def _table(self, option: str, *ends: str) -> CsvTable:
        if (key := (option, *ends)) not in self._tables:
            self._tables[key] = CsvTable(partial(self._new_file, option), ends)
        return self._tables[key]

    def _new_file(self, option: str) -> TextIO:
        # The file is given by its bare name, since the importer reads a path as a pattern.
        name = f"{len(self.arguments)}.csv"
        self.arguments.append(f"{option}={name}")
        return self._files.enter_context((self.folder / name).open("w", encoding="utf-8", newline=""))


def is_bare(graph: Graph) -> bool:
    """Whether an import can take the graph's place, and lose nothing."""
    return not graph.read("meta/occupant", labels=CARRIED)


@contextmanager
def importing(graph: Graph, server: Server) -> Iterator[Import]:
    """Import what the block adds when it ends. Neo4j is unavailable for as long as a restart takes."""
    scratch = server.import_folder
    shutil.rmtree(scratch, ignore_errors=True)  # left by a killed load
    scratch.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch) as folder, ExitStack() as files:
        yield (draft := Import(Path(folder), files))
        draft.carry_over(graph)
        files.close()
        announce(Notice("neo4j.importing"))
        server.administer(draft.folder, draft.arguments, Notice("neo4j.aim_import"))
        if not is_bare(graph):
            raise GraphError(Notice("neo4j.changed_while_imported"))
        server.replace_store(draft.folder / "data")
    announce(Notice("neo4j.indexing"))
    with turn(server.settings.home, "upgrade"):
        schema.upgrade(graph)
