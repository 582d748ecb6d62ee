"""The default method: a network ranks the venues that have papers, and the others are judged by scope."""

import numpy as np
from scipy.special import softmax

from collegium.ml.arrays import Floats, nearest
from collegium.ml.journals.estimators.ranking_network import unlearned_shares
from collegium.ml.journals.methods.scoring import WEAK_SCORE, Resemblance, VenueMethod, VenueScores

RIVAL_SCOPES = 10
SCOPE_SHARPNESS = 6


class RankerMethod(VenueMethod):
    def score(self, resemblance: Resemblance) -> VenueScores:
        """The venues without papers take their share first, and the network shares out the rest."""
        ranker, known = self.model.ranker, self.model.with_papers
        comparison, fit = resemblance.comparison, resemblance.scope_fit
        trust = float(np.clip(resemblance.familiarity, 0, 1)) ** 4
        values = np.zeros(len(fit))
        values[known:] = _by_scope(fit, known, trust)
        if comparison:
            shares = (ranker.probabilities if ranker else unlearned_shares)(comparison)
            values[:known] = shares * trust * (1 - values.sum())
        strong = resemblance.fitting & (values >= min(WEAK_SCORE, values.max() / 4))
        calibrated = bool(ranker and comparison and comparison.question.familiarity is None)
        return VenueScores(values, strong, values + 1e-9 * fit, calibrated)


def _by_scope(fit: Floats, known: int, trust: float) -> Floats:
    """Judged by scope alone, the best catalogued venues compete with the best of those that have papers."""
    shares = np.zeros(len(fit) - known)
    if len(rivals := nearest(fit[known:], RIVAL_SCOPES)):
        best_known = np.maximum(fit[nearest(fit[:known], RIVAL_SCOPES)], 1)
        others = SCOPE_SHARPNESS * best_known + np.log(trust + 1e-9)
        own = SCOPE_SHARPNESS * fit[known:]
        # The last contender stands for the case that no venue fits.
        total = softmax(np.r_[own[rivals], others, SCOPE_SHARPNESS])[: len(rivals)].sum()
        shares = total * softmax(own) * fit[known:].clip(0, 1) ** 4
    return shares
