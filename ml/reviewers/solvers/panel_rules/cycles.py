"""No two reviewers are each given a submission of the other."""

import numpy as np

from collegium.errors import InputError
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts, Keys, pair_array
from collegium.notices import Notice


class Cycles:
    """Two authorships make a possible cycle, which has one seat for the two pairs that would close it."""

    def __init__(self, problem: AssignmentProblem) -> None:
        from scipy import sparse

        if problem.authorships is None:
            raise InputError(Notice("solving.needs_conference", rule="no-cycles"))
        papers, authors = pair_array(problem.authorships).T
        self._problem, self._count = problem, len(papers)
        self._by_paper, self._by_author = (
            sparse.csr_array(
                (np.ones(len(places), bool), (places, np.arange(len(places)))), (size, len(places))
            )
            for places, size in zip((papers, authors), problem.shape, strict=True)
        )

    def slots(self, keys: Keys) -> tuple[Counts, Counts]:
        """Return every cycle that these pairs are half of: the place of the pair, and the cycle's number."""
        papers, reviewers = self._problem.places(keys)
        takers, theirs = self._by_paper[papers].nonzero()
        which, own = self._by_author[reviewers[takers]].nonzero()
        first, second = np.sort(np.array([theirs[which], own], np.int64), axis=0)
        return takers[which].astype(np.int64), first * self._count + second
