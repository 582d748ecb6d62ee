"""The citations that each person's papers can expect in the next five years.

A graph has far more papers than stars to learn from, and a paper's next years can be foretold better than a
career's. So a Poisson regression is fitted to single papers, and its forecasts are added up for each author.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from collegium.ml.arrays import Floats, Integers, Mask
from collegium.ml.stars.citations import Citations
from collegium.ml.stars.forecasting.training_set import COHORTS, FEWEST_OUTCOME_YEARS
from collegium.ml.stars.inputs import EARLY_YEARS, OUTCOME_YEARS
from collegium.ml.stars.networks import Networks

AGES = EARLY_YEARS + OUTCOME_YEARS  # a paper is followed for this many years
MOST_PAPERS_A_YEAR = 5_000  # to learn from
PENALTY = 300  # it only steadies a small graph: a tenth of it or ten times as much forecast alike
FADING = 0.6  # of a citation, by the year
VENUE_PRIOR = 5  # usual papers that are added to each venue's own
_FEATURES = 11


class _Examples(NamedTuple):
    papers: Integers
    features: Floats


class Outlook:
    """It uses the `weights` that it is given for a year, and adds those that it has to learn."""

    def __init__(self, networks: Networks, citations: Citations, weights: dict[str, list[float]]) -> None:
        self._years, self._wrote, self._known = networks.years, networks.wrote, weights
        self._venues = np.unique([venue or "" for venue in networks.venues], return_inverse=True)[1]
        earlier = (self._years[networks.cited] <= self._years[networks.citing]) & ~networks.self_cited
        self._references = np.bincount(networks.citing[earlier], minlength=len(self._years))
        self._cited = np.diff(citations.running[:, :AGES], prepend=0)  # by a paper's age
        self._examples: dict[int, _Examples] = {}

    def expected(self, year: int) -> Floats:
        """For each author, in units of a typical young paper. It rests on nothing after that year."""
        papers, features = self._as_of(year)
        if str(year) not in self._known:
            self._known[str(year)] = self._weights(year).tolist()
        worth = np.exp(features @ self._known[str(year)])
        return np.asarray(self._wrote[:, papers] @ worth)

    def _weights(self, year: int) -> Floats:
        from sklearn.linear_model import PoissonRegressor

        features, outcomes = [], []
        for then in range(year - FEWEST_OUTCOME_YEARS - COHORTS + 1, year - FEWEST_OUTCOME_YEARS + 1):
            papers, known = self._young(then)
            ahead = self._years[papers, None] + np.arange(AGES) - then
            gained = (self._cited[papers] * ((ahead > 0) & (ahead <= min(OUTCOME_YEARS, year - then)))).sum(1)
            if gained.any():
                features.append(known)
                outcomes.append(gained / gained.mean())
        if not outcomes:
            return np.zeros(_FEATURES)  # then every paper is worth the same
        model = PoissonRegressor(alpha=PENALTY / sum(map(len, outcomes)), solver="newton-cholesky")
        return np.asarray(model.fit(np.vstack(features), np.concatenate(outcomes)).coef_)

    def _young(self, year: int) -> _Examples:
        if year not in self._examples:
            papers, features = self._as_of(year)
            young = np.flatnonzero(year - self._years[papers] < EARLY_YEARS)
            some = young[:: 1 + len(young) // MOST_PAPERS_A_YEAR]
            self._examples[year] = _Examples(papers[some], features[some])
        return self._examples[year]

    def _as_of(self, year: int) -> _Examples:
        """The papers of the last ten years, standardised by those of the last five."""
        papers = np.flatnonzero((year - AGES < self._years) & (self._years <= year))
        if not len(papers):
            return _Examples(papers, np.zeros((0, _FEATURES)))
        age, wrote = year - self._years[papers], self._wrote[:, papers]
        young, since = age < EARLY_YEARS, age[:, None] - np.arange(AGES)
        cited = self._cited[papers] * (since >= 0)
        lately, team = (cited * (since < 2)).sum(axis=1), np.maximum(wrote.sum(axis=0), 1)
        best_author = (sparse.diags_array(wrote @ lately) @ wrote).max(axis=0).toarray().ravel()
        counts = (
            cited.sum(axis=1),
            (cited * FADING ** since.clip(0)).sum(axis=1),
            self._references[papers],
            best_author,
            wrote.T @ (wrote @ (age < 3)) / team,  # how much its authors publish
        )
        impact = _impact(self._venues[papers], lately, young)
        ages = (age == number for number in range(EARLY_YEARS - 1))
        features = np.column_stack([*np.log1p(counts), np.log(team), np.log(impact), *ages])
        if not young.any():
            return _Examples(papers, np.zeros_like(features))
        spread = features[young].std(axis=0)
        return _Examples(
            papers, (features - features[young].mean(axis=0)) / np.where(spread > 1e-6, spread, np.inf)
        )


def _impact(venues: Integers, lately: Floats, young: Mask) -> Floats:
    """How often the young papers of each paper's venue were cited lately, relative to all."""
    usual = max(float(lately[young].sum()), 1) / max(int(young.sum()), 1)
    cited, papers = np.bincount(venues, lately * young), np.bincount(venues, young)
    return np.asarray(((cited / usual + VENUE_PRIOR) / (papers + VENUE_PRIOR))[venues])
