"""More records of papers than memory holds, given back in parts that can be merged each on its own."""

import pickle
from array import array
from collections.abc import Iterable, Iterator
from typing import IO

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from collegium.etl.identity.versions import Version


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        """`file` is a temporary one, which nobody else can write to."""
        self._file, self._starts = file, array("q")
        # Two keys with one hash only put strangers in one part.
        self._hashes, self._owners = array("q"), array("q")

    def __len__(self) -> int:
        return len(self._starts)

    def add(self, versions: Iterable[Version]) -> None:
        for version in versions:
            self._hashes.extend(map(hash, keys := version.keys))
            self._owners.extend([len(self)] * len(keys))
            self._starts.append(self._file.tell())
            pickle.dump(version, self._file)

    def parts(self, size: int) -> Iterator[list[Version]]:
        """Records that share a key are in one part, which can make it larger than `size`."""
        hashes, keys = np.unique(self._hashes, return_inverse=True)
        ties = coo_array(
            (np.ones(len(keys), bool), (self._owners, len(self) + keys)), shape=[len(self) + len(hashes)] * 2
        )
        groups = connected_components(ties, directed=False)[1][: len(self)]
        order = np.argsort(groups, kind="stable")
        ordered = groups[order]
        for places in np.split(order, np.unique(np.searchsorted(ordered, ordered[size::size]))):
            yield [*map(self._read, np.sort(places))]

    def _read(self, place: int) -> Version:
        self._file.seek(self._starts[place])
        version: Version = pickle.load(self._file)
        return version
