"""How good a forecast was. Each measure takes rows of weights, so that a bootstrap is one call."""

import numpy as np

from collegium.ml.arrays import Floats, Integers, Mask
from collegium.ml.stars.inputs import tenth

BINS = np.array([0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75])  # lower edges; most forecasts are small
RESAMPLES = 500
SEED = 0


def resamples(people: int) -> Floats:
    """How often each person is drawn in each resample. The first row is the cohort as it is."""
    drawn = np.random.default_rng(SEED).multinomial(people, np.full(people, 1 / people), RESAMPLES)
    return np.vstack([np.ones(people), drawn])


def ranking(scores: Floats, stars: Mask, weights: Floats) -> dict[str, Floats]:
    """People who tie count as one step, so no method gains or loses by the order of ids."""
    order = np.argsort(-scores, kind="stable")
    steps = np.unique(-scores[order], return_index=True)[1]
    people = np.add.reduceat(weights[:, order], steps, axis=1)
    hits = np.add.reduceat((weights * stars)[:, order], steps, axis=1)
    misses, above, top = people - hits, people.cumsum(axis=1), tenth(len(scores))
    found = (hits * _ratio(np.clip(top - (above - people), 0, people), people)).sum(axis=1)
    positives, negatives = hits.sum(axis=1), misses.sum(axis=1)
    beaten = negatives[:, None] - misses.cumsum(axis=1) + misses / 2
    return {
        "precision": found / top,
        "average_precision": _ratio((hits * _ratio(hits.cumsum(axis=1), above)).sum(axis=1), positives),
        "auc": _ratio((hits * beaten).sum(axis=1), positives * negatives),
        "f1": 2 * found / (top + positives),  # of naming the top tenth as stars
    }


def calibration(chances: Floats, stars: Mask, weights: Floats) -> dict[str, Floats]:
    errors = chances - stars
    by_bin = weights @ (errors[:, None] * np.eye(len(BINS))[_bins(chances)])
    return {
        "brier": weights @ errors**2 / len(stars),
        "calibration_error": np.abs(by_bin).sum(axis=1) / len(stars),
    }


def reliability(chances: Floats, stars: Mask) -> list[tuple[float, float, int]]:
    """For each bin that has people: their mean forecast, the share who became stars, and their number."""
    bins = _bins(chances)
    groups = (bins == number for number in np.unique(bins))
    return [(float(chances[group].mean()), float(stars[group].mean()), int(group.sum())) for group in groups]


def _bins(chances: Floats) -> Integers:
    return np.digitize(chances, BINS) - 1


def _ratio(part: Floats, whole: Floats) -> Floats:
    return np.asarray(part / np.maximum(whole, 1e-12))
