"""What terms miss of a lab's way of writing: word bigrams, and for Chinese the single characters.

There are too many to list, so each is hashed to a column.
"""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer

from collegium.ml.arrays import Sparse
from collegium.ml.terms import terms
from collegium.text import has_han

MOST_COLUMNS = 2**23


def columns_for(terms_used: int) -> int:
    """Enough columns that few bigrams collide."""
    return min(16 * terms_used + 1_024, MOST_COLUMNS)


def count_bigrams(texts: Iterable[str], columns: int) -> Sparse:
    hasher = HashingVectorizer(
        analyzer=_bigrams, n_features=columns, alternate_sign=False, norm=None, dtype=np.float32
    )
    return sparse.csr_array(hasher.transform(texts))


def _bigrams(text: str) -> list[str]:
    found = terms(text)
    characters = dict.fromkeys(character for term in found if has_han(term) for character in term)
    return [*characters, *map(" ".join, pairwise(term for term in found if not has_han(term)))]
