"""Turn scores into probabilities and ranges, by what became of earlier people with such scores."""

import numpy as np
from scipy.special import expit, ndtri

from collegium.ml.arrays import Floats, Mask
from collegium.ml.stars.inputs import percentiles
from collegium.ml.store import Parts

RANGE = (10, 90)  # so four in five end inside it
PEERS = 60
PEER_SHARE = 0.02
KNOTS = 200


def standing(scores: Floats, cohort: Floats) -> Floats:
    """The place of each score among a cohort's, on the normal scale.

    Stars are a share of their cohort, so it is the place that tells. The scores themselves have a long tail,
    along which a sigmoid would run on to certainty.
    """
    ordered = np.sort(cohort)
    return np.asarray(np.interp(scores, ordered, ndtri(percentiles(ordered) / 100)))


def calibrate(scores: Floats, stars: Mask, ended: Floats) -> Parts:
    """It takes earlier people's `standing`, and the percentile of their cohort at which each `ended`."""
    order = np.argsort(scores, kind="stable")
    ordered, width = scores[order], min(len(scores), max(PEERS, int(PEER_SHARE * len(scores))))
    starts = np.unique(np.linspace(0, len(scores) - width, KNOTS).astype(int))
    peers = starts[:, None] + np.arange(width)
    return {
        "line": _platt(scores, stars),
        "knots": np.median(ordered[peers], axis=1),
        "ranges": np.percentile(ended[order][peers], RANGE, axis=1),
    }


def probabilities(model: Parts, scores: Floats) -> Floats:
    slope, intercept = model["line"]
    return np.asarray(expit(slope * scores + intercept))


def ranges(model: Parts, scores: Floats) -> Floats:
    low, high = (np.interp(scores, model["knots"], bounds) for bounds in model["ranges"])
    return np.column_stack([np.floor(low), np.ceil(high)])


def _platt(scores: Floats, stars: Mask) -> Floats:
    """Platt's sigmoid, with his softened targets. It never slopes down, so it keeps the method's order."""
    from scipy.optimize import minimize

    targets = np.where(stars, 1 - 1 / (stars.sum() + 2), 1 / ((~stars).sum() + 2))
    design = np.column_stack([scores, np.ones(len(scores))])

    def loss(line: Floats) -> tuple[float, Floats]:
        odds = design @ line
        gradient = design.T @ (expit(odds) - targets) / len(odds)
        return float(np.mean(np.logaddexp(0, odds) - targets * odds)), gradient

    return np.asarray(minimize(loss, [1.0, -2.0], jac=True, bounds=[(0, None), (None, None)]).x)
