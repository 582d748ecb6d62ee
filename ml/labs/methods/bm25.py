"""Score each work by BM25, and each lab by the likelihood of the demand's words in its work as a whole."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from collegium.ml.arrays import Floats, Sparse
from collegium.ml.labs.questions import Question
from collegium.ml.labs.scores import Scored
from collegium.ml.labs.selection import Selection

WORD_PROFILE = 0.12
BIGRAM_PROFILES = (0.12, 0.2)  # for an English demand, and for a Chinese one


def score(selection: Selection, question: Question) -> Scored:
    scored = uncapped(selection, question)
    return replace(scored, closeness=scored.closeness.clip(max=1))


def uncapped(selection: Selection, question: Question) -> Scored:
    """For a long demand, a closeness can be over 1."""
    words, bigrams = selection.index.bm25[:, question.columns], selection.index.bigrams[:, question.bigrams]
    profiles = WORD_PROFILE * _likelihoods(selection, words, question.weights)
    bigram_profile = np.interp(question.chinese_share, [0, 1], BIGRAM_PROFILES)
    profiles += bigram_profile * _likelihoods(selection, bigrams, question.bigram_weights)
    closeness = (words @ question.weights)[selection.works]
    return Scored(selection, question, question.length_factor * closeness, question.length_factor * profiles)


def _likelihoods(selection: Selection, postings: Sparse, weights: Floats) -> Floats:
    """Query likelihood: how much more of a lab's works than of all works use the demand's terms."""
    works_of_terms = sparse.csr_array(postings.T.astype(bool), dtype=np.float32)
    found = (works_of_terms @ selection.labs_of_works).tocoo()
    usual = np.diff(works_of_terms.indptr)[found.row] / len(selection.index.ids)
    lift = np.log1p(found.data / (usual * selection.smoothed_sizes[found.col]))
    return np.bincount(found.col, lift * weights[found.row], len(selection.labs)).astype(float)
