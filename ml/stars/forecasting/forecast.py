"""Train a method on earlier cohorts, and apply it to one that it has not seen."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from collegium.ml.arrays import Floats, Mask, best
from collegium.ml.stars.features import FEATURES, THEMES
from collegium.ml.stars.forecasting import calibration
from collegium.ml.stars.forecasting.training_set import TrainingSet
from collegium.ml.stars.inputs import Cohort, percentiles
from collegium.ml.stars.methods import FALLBACK, METHODS
from collegium.ml.stars.methods.kinds import Formula, Learner
from collegium.ml.store import Parts
from collegium.notices import Notice

FACTORS = 3
_COLUMNS = [[FEATURES.index(name) for name in theme] for theme in THEMES.values()]


@dataclass(frozen=True)
class Forecast:
    """A row for each of a cohort's people. Without a history to learn from, there are only scores."""

    method: str
    scores: Floats
    probabilities: Floats | None = None
    ranges: Floats | None = None  # the percentiles between which four in five such people ended
    effects: Floats | None = None  # for each theme, the probability that it adds to the cohort's median

    @cached_property
    def percentiles(self) -> Floats:
        return percentiles(self.scores)

    def rank(self, person: int, among: Mask) -> int:
        """Of people who tie, the first in the cohort comes first."""
        own = self.scores[person]
        return 1 + int((among & (self.scores > own)).sum() + (among & (self.scores == own))[:person].sum())

    def probability(self, person: int) -> float | None:
        return None if self.probabilities is None else float(self.probabilities[person])

    def factors(self, cohort: Cohort, person: int) -> list[str]:
        """The strengths that raise a person's forecast most."""
        names, method = list(THEMES), METHODS[self.method]
        if isinstance(method, Formula):
            strongest = list(method.themes)
        else:
            assert self.effects is not None
            effects = self.effects[person]
            strongest = [names[at] for at in best(effects, len(effects)) if effects[at] > 0]
        measured = ((name, *cohort.measure(name, person)) for name in strongest)
        return [_factor(name, value, median) for name, value, median in measured if value > median][:FACTORS]


def measure_of(theme: str) -> Notice:
    return Notice(f"stars.measure_{theme}")


@lru_cache(maxsize=10_000)  # a build words them for everyone
def _factor(theme: str, value: float, median: float) -> str:
    return Notice("stars.factor", measure=measure_of(theme), value=value, median=median)


def train(name: str, training: TrainingSet) -> Parts:
    """Train and calibrate a method. With too little to learn from, the fallback replaces a learner."""
    method = METHODS[name]
    if name == FALLBACK or not training.enough:
        return {"method": name if isinstance(method, Formula) else FALLBACK}
    model = method.train(training) if isinstance(method, Learner) else {}
    scores = training.stacked(lambda cohort: _standing(_scores(method, model, cohort)))
    ended = training.stacked(lambda cohort: cohort.ended(training.label))
    fair = training.held_out if isinstance(method, Learner) and method.flexible else training.complete
    return {"method": name, **model, **calibration.calibrate(scores[fair], training.stars[fair], ended[fair])}


def predict(model: Parts, cohort: Cohort) -> Forecast:
    name, method = model["method"], METHODS[model["method"]]
    scores = _scores(method, model, cohort)
    if "line" not in model:
        return Forecast(name, scores)
    standing = _standing(scores)
    chances = calibration.probabilities(model, standing)
    effects = _effects(method, model, cohort, scores, chances) if isinstance(method, Learner) else None
    return Forecast(name, scores, chances, calibration.ranges(model, standing), effects)


def _scores(method: Formula | Learner, model: Parts, cohort: Cohort) -> Floats:
    """A learner's are rounded so that equal records tie."""
    if isinstance(method, Formula):
        return method.value(cohort).astype(float)
    return method.score(model, cohort, cohort.features).round(9)


def _standing(scores: Floats) -> Floats:
    return calibration.standing(scores, scores)


def _effects(method: Learner, model: Parts, cohort: Cohort, scores: Floats, chances: Floats) -> Floats:
    features, effects = cohort.features, []
    for columns in _COLUMNS:
        usual = features.copy()
        usual[:, columns] = np.median(features[:, columns], axis=0)
        standing = calibration.standing(method.score(model, cohort, usual).round(9), scores)
        effects.append(chances - calibration.probabilities(model, standing))
    return np.column_stack(effects).round(4)
