"""Citations, areas and bids, which add to a pair's text score. Each gives at most 1."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from collegium.ml.arrays import Sparse

COUPLING_SHARE = 0.1


def citation_strength(cited: int, shared: int) -> float:
    """Score the reviewer's papers that a submission cites, and the papers that both of them cite."""
    return float(1 - 0.5 ** (cited + COUPLING_SHARE * shared))


def areas(submissions: Sequence[frozenset[str]], reviewers: Sequence[frozenset[str]]) -> Sparse:
    """Give the share of each submission's areas that each reviewer has, with rare areas counting most."""
    if not (any(submissions) and any(reviewers)):
        return sparse.csr_array((len(submissions), len(reviewers)))
    vectorizer = TfidfVectorizer(analyzer=sorted, norm="l1").fit([*submissions, *reviewers])
    return sparse.csr_array(vectorizer.transform(submissions) @ (vectorizer.transform(reviewers) > 0).T)


def bids(values: Sparse) -> Sparse:
    """Each reviewer's strongest wish and refusal come to 1 and -1, so that larger numbers buy nothing."""
    signal = sparse.csr_array(values, dtype=float, copy=True)
    highest = np.maximum(signal.max(axis=0).toarray(), 1)[signal.indices]
    lowest = np.maximum((-signal).max(axis=0).toarray(), 1)[signal.indices]
    signal.data /= np.where(signal.data > 0, highest, lowest)
    return signal
