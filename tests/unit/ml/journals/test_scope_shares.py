"""The share of venues that are known only by their scope."""

import numpy as np

from collegium.ml.journals.methods.ranker import _by_scope


def test_a_name_that_repeats_the_title_does_not_outweigh_papers_of_its_field():
    fit = np.r_[np.full(10, 1.8), 2.4, np.full(9, 1.5)]
    familiar, foreign = (_by_scope(fit, 10, trust) for trust in (1, 0))
    assert familiar.argmax() == foreign.argmax() == 0
    assert familiar.sum() < 0.5 < foreign[0]
