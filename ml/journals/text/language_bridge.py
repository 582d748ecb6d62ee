"""Carry a manuscript in another language into the space of an encoder that knows only English.

Some of the graph's texts are encoded both ways and a linear map is fitted between the two, which spares
encoding every paper twice.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from collegium.ml.arrays import Floats, nearest
from collegium.ml.journals.estimators.field_check import CLOSE_ENOUGH, TURNED_AWAY
from collegium.ml.journals.features.paper_index import CLOSEST

ANCHORS = 1_500
RIDGE = 0.3
TRANSLATION_LOSS = 0.95


@dataclass(frozen=True)
class Bridge:
    anchors: Floats
    mapping: Floats
    limit: float

    @classmethod
    def learn(cls, multilingual: Floats, english: Floats, papers: int) -> Self:
        """Rows are the same texts in both spaces. The first `papers` rows are different papers."""
        gram = multilingual.T @ multilingual + RIDGE * np.eye(multilingual.shape[1], dtype=np.float32)
        anchors = multilingual[:papers]
        others = np.sort(anchors @ anchors.T, axis=1)[:, -CLOSEST - 1 : -1]
        usual = np.quantile(others.mean(axis=1), TURNED_AWAY) if papers > 1 else 1
        limit = TRANSLATION_LOSS * float(np.clip(usual, CLOSE_ENOUGH["meaning"] / 2, CLOSE_ENOUGH["meaning"]))
        return cls(anchors, np.linalg.solve(gram, multilingual.T @ english), limit)

    def carry(self, vector: Floats) -> tuple[Floats, float]:
        """Map a vector. Its familiarity is judged first, since any text looks familiar once it is mapped."""
        carried, similarities = vector @ self.mapping, self.anchors @ vector
        closeness = float(similarities[nearest(similarities, CLOSEST)].mean())
        return carried / np.linalg.norm(carried), closeness / self.limit
