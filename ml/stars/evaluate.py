"""Compare past forecasts with outcomes: means over cohorts, with intervals from resampling their people."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from collegium.answers.stars import Backtest, BacktestedMethod, Estimate, ReliabilityBin
from collegium.ml.arrays import Floats
from collegium.ml.stars import metrics
from collegium.ml.stars.forecasting.forecast import Forecast
from collegium.ml.stars.forecasting.forecaster import Forecaster
from collegium.ml.stars.inputs import Cohort
from collegium.ml.stars.methods import AUTO
from collegium.notices import Notice
from collegium.runtime.progress import track

BASELINE = "citations"
_QUESTIONS = [
    (AUTO, BASELINE, "The default method", "citation counts"),
    ("mgcna", BASELINE, "MGCNA", "citation counts"),
    ("mgcna", "mlp", "MGCNA", "the same network without graphs"),
    ("mgcna", AUTO, "MGCNA", "the default method"),
]


def backtest(
    cohorts: Sequence[Cohort], forecaster: Forecaster, methods: Sequence[str], warnings: list[str]
) -> Backtest:
    label, tracked = forecaster.label, track(methods, Notice("stars.testing"))
    made = {name: [forecaster.forecast(name, cohort) for cohort in cohorts] for name in tracked}
    bootstrap = Bootstrap(cohorts, made, label)
    return Backtest(
        label,
        career_years=cohorts[0].age,
        cohorts=[cohort.year for cohort in cohorts],
        people=sum(len(cohort.ids) for cohort in cohorts),
        stars=sum(int(cohort.stars(label).sum()) for cohort in cohorts),
        methods=[bootstrap.result(name) for name in methods],
        findings=list(bootstrap.findings()),
        warnings=warnings,
    )


class Bootstrap:
    """Every method meets the same resamples, so the difference between two has an interval too."""

    def __init__(
        self, cohorts: Sequence[Cohort], forecasts: Mapping[str, Sequence[Forecast]], label: str
    ) -> None:
        self._forecasts, self._stars = forecasts, [cohort.stars(label) for cohort in cohorts]
        self._measured: dict[str, list[dict[str, Floats]]] = {name: [] for name in forecasts}
        for at, cohort in enumerate(cohorts):
            weights = metrics.resamples(len(cohort.ids))
            for name, made in forecasts.items():
                self._measured[name].append(_measure(made[at], cohort, label, weights))

    def result(self, name: str) -> BacktestedMethod:
        measured, chances = self._measured[name], [made.probabilities for made in self._forecasts[name]]
        known = [row for row in chances if row is not None]
        bins = metrics.reliability(np.concatenate(known), np.concatenate(self._stars)) if known else []
        return BacktestedMethod(
            name,
            lead=self._lead(name, BASELINE),
            by_cohort=[float(figures["average_precision"][0]) for figures in measured],
            reliability=[ReliabilityBin(*point) for point in bins] or None,
            **{measure: _estimate(self._mean(name, measure)) for measure in measured[0]},
        )

    def findings(self) -> Iterator[str]:
        for one, other, subject, rival in _QUESTIONS:
            if one in self._measured and other in self._measured:
                lead = self._lead(one, other)
                verdict = (
                    "is ahead of" if lead.low > 0 else "is behind" if lead.high < 0 else "cannot be told from"
                )
                yield f"{subject} {verdict} {rival}: the difference in average precision is {lead}."

    def _lead(self, one: str, other: str) -> Estimate:
        return _estimate(self._mean(one, "average_precision") - self._mean(other, "average_precision"), -1)

    def _mean(self, name: str, measure: str) -> Floats:
        return np.asarray(np.mean([figures[measure] for figures in self._measured[name]], axis=0))


def _measure(forecast: Forecast, cohort: Cohort, label: str, weights: Floats) -> dict[str, Floats]:
    stars = cohort.stars(label)
    measured = metrics.ranking(forecast.scores, stars, weights)
    if forecast.probabilities is not None and forecast.ranges is not None:
        (low, high), ended = forecast.ranges.T, cohort.ended(label)
        measured |= metrics.calibration(forecast.probabilities, stars, weights)
        measured["range_coverage"] = weights @ ((low <= ended) & (ended <= high)) / len(stars)
        measured["range_width"] = weights @ (high - low) / len(stars) / 100
    return measured


def _estimate(resampled: Floats, least: float = 0) -> Estimate:
    """The interval is centred on the figure, as resampling shifts some, and calibration error most of all."""
    value, spread = float(resampled[0]), resampled[1:] - resampled[1:].mean()
    low, high = (value + np.percentile(spread, [2.5, 97.5])).clip(least, 1)
    return Estimate(value, float(low), float(high))
