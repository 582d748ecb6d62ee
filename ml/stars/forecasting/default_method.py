"""The default method is whichever quick one won on the cohorts whose outcome was known at the time."""

from collections.abc import Callable, Sequence

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.stars import metrics
from collegium.ml.stars.forecasting.training_set import COHORTS
from collegium.ml.stars.inputs import Cohort

CANDIDATES = ("ensemble", "logistic", "citations")  # the first is chosen unless another clearly leads it
FEWEST_COHORTS = 3
STANDARD_ERRORS = 2


def choose(judged: Sequence[Cohort], label: str, scores: Callable[[str, Cohort], Floats]) -> str:
    """Compare average precisions. A lead must be clear, or the choice would follow noise."""
    if len(judged := judged[-COHORTS:]) < FEWEST_COHORTS:
        return CANDIDATES[0]

    def precision(name: str, cohort: Cohort) -> float:
        measured = metrics.ranking(scores(name, cohort), cohort.stars(label), np.ones((1, len(cohort.ids))))
        return float(measured["average_precision"][0])

    results = np.array([[precision(name, cohort) for cohort in judged] for name in CANDIDATES])
    leads = results - results[0]
    sure = leads.mean(axis=1) - STANDARD_ERRORS * leads.std(axis=1, ddof=1) / np.sqrt(len(judged))
    return CANDIDATES[int(sure.argmax())]
