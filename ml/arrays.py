"""The array types that the models share, and how they pick the highest scores."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Sparse = Any  # SciPy has no types of its own
Floats = NDArray[np.floating]
Integers = NDArray[np.integer]
Mask = NDArray[np.bool_]


def best(scores: Floats, count: int) -> Integers:
    """The places of the highest scores, highest first, with ties in their given order."""
    return np.argsort(-scores, kind="stable")[:count]


def nearest(similarities: Floats, count: int) -> Integers:
    """As `best`, but without sorting the rest, so a tie for the last place can go either way."""
    if len(similarities) <= count:
        return best(similarities, count)
    near = np.argpartition(-similarities, count)[:count]
    return near[np.lexsort((near, -similarities[near]))]
