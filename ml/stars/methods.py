"""Every method by its name. A method turns a cohort into scores, and `forecast` does the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from collegium.ml.arrays import Floats
from collegium.ml.stars import forest, linear, svm
from collegium.ml.stars.cohort import Cohort
from collegium.ml.stars.designs import DESIGNS, Design
from collegium.ml.stars.training import Training
from collegium.ml.store import Parts

AUTO = "auto"
FALLBACK = "record"


@dataclass(frozen=True)
class Formula:
    """A figure that needs no training."""

    value: Callable[[Cohort], Floats]
    themes: tuple[str, ...]  # what it is made of


@dataclass(frozen=True)
class Learner:
    train: Callable[[Training], Parts]
    score: Callable[[Parts, Cohort, Floats], Floats]
    flexible: bool = True  # it fits its own training data too well to be calibrated on it


def _train_network(design: Design, training: Training) -> Parts:
    from collegium.ml.stars import mgcna

    return mgcna.train(training, design)


def _score_network(model: Parts, cohort: Cohort, features: Floats) -> Floats:
    from collegium.ml.stars import mgcna

    return mgcna.score(model, cohort, features)


METHODS: dict[str, Formula | Learner] = {
    "ensemble": Learner(linear.train_ensemble, linear.score, flexible=False),
    FALLBACK: Formula(lambda each: each.column("citations") + each.column("papers"), ("citations", "output")),
    "citations": Formula(lambda each: each.column("citations"), ("citations",)),
    "pubrank": Formula(lambda each: each.pubrank, ("network", "venues")),
    "logistic": Learner(linear.train_logistic, linear.score, flexible=False),
    "forest": Learner(forest.train, forest.score),
    "svm": Learner(svm.train, svm.score),
    **{name: Learner(partial(_train_network, design), _score_network) for name, design in DESIGNS.items()},
}
