"""Cut work into parts that cannot affect each other, so that memory holds only one at a time."""

from array import array
from collections.abc import Collection

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components


class Partitioner:
    """Partitions items into connected components. Each is known by its index in the order of adding."""

    def __init__(self) -> None:
        # Two keys with one hash only put strangers in one part.
        self._hashes, self._owners, self._weights = array("q"), array("q"), array("q")

    def add(self, keys: Collection[str], weight: int = 1) -> None:
        self._hashes.extend(map(hash, keys))
        self._owners.extend([len(self._weights)] * len(keys))
        self._weights.append(weight)

    def parts(self, weight: int) -> list[list[int]]:
        """Items that share a key are in one part, which can make it heavier than `weight`."""
        count = len(self._weights)
        hashes, keys = np.unique(self._hashes, return_inverse=True)
        ties = coo_array(
            (np.ones(len(keys), bool), (self._owners, count + keys)), shape=[count + len(hashes)] * 2
        )
        groups = connected_components(ties, directed=False)[1][:count]
        weights = np.bincount(groups, self._weights)
        part_of = ((weights.cumsum() - weights) // weight)[groups]
        return [np.flatnonzero(part_of == part).tolist() for part in np.unique(part_of)]
