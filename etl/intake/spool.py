"""More records of papers than memory holds, given back in parts that can be merged each on its own."""

import pickle
from array import array
from collections.abc import Iterable, Iterator
from typing import IO

from collegium.etl.resolve.papers.versions import Version
from collegium.etl.resolve.partitioning import Parting


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        """`file` is a temporary one, which nobody else can write to."""
        self._file, self._starts, self._parting = file, array("q"), Parting()

    def __len__(self) -> int:
        return len(self._starts)

    def add(self, versions: Iterable[Version]) -> None:
        for version in versions:
            self._parting.add(version.keys)
            self._starts.append(self._file.tell())
            pickle.dump(version, self._file)

    def parts(self, size: int) -> Iterator[list[Version]]:
        """Records that share a key are in one part, which can make it larger than `size`."""
        return ([*map(self._read, places)] for places in self._parting.parts(size))

    def _read(self, place: int) -> Version:
        self._file.seek(self._starts[place])
        version: Version = pickle.load(self._file)
        return version
