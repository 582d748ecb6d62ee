"""Keep a large load's papers on disk, and give them back in parts that can be merged separately."""

import pickle
from array import array
from collections.abc import Iterable, Iterator
from typing import IO

from collegium.etl.resolve.papers.versions import Version
from collegium.etl.resolve.partitioning import Partitioner


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        """`file` must be a private temporary file, since what it holds is unpickled."""
        self._file, self._starts, self._partition = file, array("q"), Partitioner()

    def __len__(self) -> int:
        return len(self._starts)

    def add(self, versions: Iterable[Version]) -> None:
        for version in versions:
            self._partition.add(version.keys)
            self._starts.append(self._file.tell())
            pickle.dump(version, self._file)

    def parts(self, size: int) -> Iterator[list[Version]]:
        """Records that share a key are in one part, which can make it larger than `size`."""
        return ([*map(self._read, positions)] for positions in self._partition.parts(size))

    def _read(self, position: int) -> Version:
        self._file.seek(self._starts[position])
        version: Version = pickle.load(self._file)
        return version
