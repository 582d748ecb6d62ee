"""Score each work by words and by meaning, and each lab by its work as a whole."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy import sparse

from collegium.answers.labs.options import KINDS
from collegium.ml.arrays import Floats, Integers, Sparse
from collegium.ml.labs.index import Index
from collegium.ml.labs.meaning import MULTILINGUAL
from collegium.ml.labs.questions import Question

WORDS = 0.6  # of a work's closeness; the rest is meaning
WORD_PROFILE = 0.12
PHRASE_PROFILE, CHARACTER_PROFILE = 0.12, 0.2  # the shades of English and of Chinese
MEANING_PROFILE = 0.22
# Texts of one language share next to no words up to this cosine, and then about so many more.
UNRELATED_COSINE, WORDS_PER_COSINE = 0.35, 0.6


@dataclass(frozen=True)
class Retrieved:
    closeness: Floats  # for each credit of the scope
    profiles: Floats  # for each lab of the scope
    cosines: Floats | None = None  # for each credit, where meaning counts


class Scope:
    """The credits that may count, and the labs that have any."""

    def __init__(
        self, index: Index, labs: Integers, works: Integers, credits: Integers | None = None
    ) -> None:
        """`labs[i]` made `works[i]`, which is the index's credit `credits[i]`."""
        self.index, self.works, self.credits = index, works, credits
        self.labs, self.lab_of = np.unique(labs, return_inverse=True)
        self.bounds = np.searchsorted(self.lab_of, np.arange(len(self.labs) + 1))
        self.kinds, self.freshness = index.kinds[works], index.freshness[works]
        self.present = np.unique(self.kinds)
        self._chinese = index.chinese[works]
        shape = len(self.labs), len(index.ids)
        self.membership = sparse.csr_array((self.freshness, (self.lab_of, works)), shape)
        self._by_work = sparse.csr_array(self.membership.T)
        typical = len(index.lab_of) / len(index.labs) if index.labs else 1
        self._smoothed_sizes = np.diff(self.bounds) + typical
        self._profiles: dict[str, Floats] = {}

    @classmethod
    def of(cls, index: Index, labs: Any = None, works: Any = None) -> Self:
        """Those of some labs and some works, each given as a mask."""
        kept = np.ones(len(index.lab_of), bool)
        for mask, places in ((labs, index.lab_of), (works, index.work_of)):
            if mask is not None:
                kept &= np.asarray(mask, bool)[places]
        return cls(index, index.lab_of[kept], index.work_of[kept], np.flatnonzero(kept))

    def span(self, lab: int) -> slice:
        return slice(self.bounds[lab], self.bounds[lab + 1])

    def by_kind(self, values: Floats) -> Floats:
        """Labs by kinds: the sums of a value for each credit."""
        cells = self.lab_of * len(KINDS) + self.kinds
        return np.bincount(cells, values, len(self.labs) * len(KINDS)).reshape(-1, len(KINDS)).astype(float)

    def retrieve(self, question: Question, *, by_meaning: bool = True) -> Retrieved:
        postings = self.index.saturated[:, question.columns]
        words = question.stretch * (postings @ question.weights)[self.works]
        shading = np.interp(question.chinese_share, [0, 1], [PHRASE_PROFILE, CHARACTER_PROFILE])
        profiles = question.stretch * (
            WORD_PROFILE * self._likelihoods(postings, question.weights)
            + shading * self._likelihoods(self.index.shades[:, question.shades], question.shade_weights)
        )
        if not (by_meaning and question.vectors):
            return Retrieved(words.clip(max=1), profiles)
        cosines, directions = self._meanings(question)
        # Words cannot meet across languages, so there the cosine says how many would have.
        untranslated = np.where(self._chinese, 1 - question.chinese_share, question.chinese_share)
        words = words + untranslated * WORDS_PER_COSINE * (cosines - UNRELATED_COSINE).clip(0)
        return Retrieved(
            (WORDS * words + (1 - WORDS) * cosines).clip(0, 1),
            WORDS * profiles + MEANING_PROFILE * directions,
            cosines,
        )

    def _likelihoods(self, postings: Sparse, weights: Floats) -> Floats:
        """Query likelihood: how much more of a lab's works than of all works use the demand's terms."""
        users = sparse.csr_array(postings.T.astype(bool), dtype=np.float32)
        found = (users @ self._by_work).tocoo()
        usual = np.diff(users.indptr)[found.row] / len(self.index.ids)
        lift = np.log1p(found.data / (usual * self._smoothed_sizes[found.col]))
        return np.bincount(found.col, lift * weights[found.row], len(self.labs)).astype(float)

    def _meanings(self, question: Question) -> tuple[Floats, Floats]:
        spaces, (role, vector) = self.index.spaces, next(iter(question.vectors.items()))
        cosines = spaces[role].cosines(vector, self.works)
        if role != MULTILINGUAL:
            other, chinese = question.vectors.get(MULTILINGUAL), self.works[self._chinese]
            cosines[self._chinese] = 0 if other is None else spaces[MULTILINGUAL].cosines(other, chinese)
        if role not in self._profiles:
            self._profiles[role] = spaces[role].profiles(self.membership)
        return cosines, self._profiles[role] @ spaces[role].directions(vector)
