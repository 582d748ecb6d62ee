"""The two kinds of method. Either turns a cohort into scores, and `forecasting` does the rest."""

from collections.abc import Callable
from dataclasses import dataclass

from collegium.ml.arrays import Floats
from collegium.ml.stars.forecasting.training_set import TrainingSet
from collegium.ml.stars.inputs import Cohort
from collegium.ml.store import Parts


@dataclass(frozen=True)
class Formula:
    """A figure that needs no training."""

    value: Callable[[Cohort], Floats]
    themes: tuple[str, ...]  # what it is made of


@dataclass(frozen=True)
class Learner:
    """A model that is trained on earlier cohorts. `score` takes it, a cohort and that cohort's features."""

    train: Callable[[TrainingSet], Parts]
    score: Callable[[Parts, Cohort, Floats], Floats]
    flexible: bool = True  # it fits its own training data too well to be calibrated on it
