"""The smoothed language model of the Toronto Paper Matching System (Charlin and Zemel, 2013) and of ARDC."""

import numpy as np
from scipy import sparse
from scipy.special import expit

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.inputs import Texts

SMOOTHING = 1_000  # ARDC's beta


def scores(texts: Texts) -> Floats:
    """Score how much likelier a submission's words are in a reviewer's papers than in all, from 0 to 1.

    It is taken per word and against the corpus, or the length of an abstract would decide.
    """
    counts = texts.counts.astype(float)
    shares = counts.sum(axis=0) / counts.sum()
    rows, bounds = np.concatenate(texts.archives), texts.works.bounds
    wrote = sparse.csr_array((np.ones(len(rows)), rows, bounds), (len(texts.archives), len(texts.all)))
    profiles, submissions = wrote @ counts, counts[: len(texts.questions)]
    profile_lengths, lengths = profiles.sum(axis=1), np.maximum(submissions.sum(axis=1), 1)
    profiles.data = np.log1p(profiles.data / (SMOOTHING * shares[profiles.indices]))
    ratios = (submissions @ profiles.T).toarray() / lengths[:, None] - np.log1p(profile_lengths / SMOOTHING)
    return np.where(profile_lengths > 0, expit(ratios), 0)
