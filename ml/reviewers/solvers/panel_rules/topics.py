"""How much of a paper's topics its panel knows, and the rule `topics`, which raises that.

A topic is covered up to its weight for the member who knows it best, so a second expert on it adds nothing.
"""

from collections.abc import Sequence

import numpy as np

from collegium.answers.reviewers.scores import row_blocks
from collegium.answers.reviewers.solving import SolverSettings
from collegium.errors import InputError
from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers import optimal
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Keys, union
from collegium.ml.reviewers.solvers.search.exchange import Opening
from collegium.ml.reviewers.solvers.search.gains import STEPS, Gains
from collegium.ml.reviewers.solvers.search.pool import best_outside, less_prices, usual_width
from collegium.notices import Notice

ROUNDS = 20


def topic_coverage(problem: AssignmentProblem, pairs: Sequence[tuple[str, str]]) -> Floats:
    """Return the share of each paper's topics that these pairs cover, from 0 to 1."""
    return TopicCoverage(problem).shares(problem.keys_of_ids(pairs))


class TopicCoverage:
    def __init__(self, problem: AssignmentProblem) -> None:
        if problem.paper_topics is None or problem.reviewer_topics is None:
            raise InputError(Notice("solving.topics_unknown"))
        self.problem = problem
        self.wanted, self.known = _mixtures(problem.paper_topics), _mixtures(problem.reviewer_topics)

    def covered(self, keys: Keys) -> Floats:
        """Return the covered weight of each topic, with a row for each paper."""
        (papers, reviewers), best = self.problem.places(keys), np.zeros_like(self.wanted)
        np.maximum.at(best, papers, self.known[reviewers])
        return np.minimum(best, self.wanted)

    def shares(self, keys: Keys) -> Floats:
        return np.minimum(self.covered(keys).sum(axis=1), 1)  # type: ignore[no-any-return]

    def before_and_after(self, held: Keys, candidates: Keys) -> tuple[Floats, Floats]:
        """Return the coverage of each candidate's paper without the candidate, and with them."""
        (papers, reviewers), covered = self.problem.places(candidates), self.covered(held)
        after = np.empty(len(candidates))
        for part in row_blocks(len(candidates), covered.shape[1]):
            offered = np.minimum(self.known[reviewers[part]], self.wanted[papers[part]])
            after[part] = np.maximum(offered, covered[papers[part]]).sum(axis=1)
        return covered.sum(axis=1)[papers], after


def widen(rules: PanelRules, chosen: Keys, settings: SolverSettings) -> Keys:
    """Trade score for coverage at the rate that `coverage_weight` sets.

    No paper's coverage falls, no panel shrinks but for a paper that has none, and no weak pair comes in.
    """
    problem, weight = rules.problem, settings.coverage_weight
    topics, gains, random = (
        TopicCoverage(problem),
        Gains.of(problem),
        np.random.default_rng(settings.seed or 0),
    )
    panels = union(chosen, problem.fixed)
    floors, lacking = topics.shares(panels) - 1e-12, topics.wanted - topics.covered(panels)
    pool = chosen
    for likely in (
        less_prices(gains.block, *optimal.guess_prices(gains)),
        lambda rows: topics.wanted[rows] @ topics.known.T * STEPS,
        lambda rows: lacking[rows] @ topics.known.T * STEPS,
    ):
        pool = union(pool, best_outside(problem, pool, likely, 2 * usual_width(problem)))
    if problem.weak is not None:
        pool = union(chosen, pool[~problem.weak[problem.places(pool)]])

    def worth(held: Keys, candidates: Keys) -> Floats:
        papers, (before, after) = problem.places(candidates)[0], topics.before_and_after(held, candidates)
        score = gains.at(candidates) / gains.steps / problem.needed[papers]
        reaches_floor = (before < floors[papers]) & (after >= floors[papers])
        return weight * (after - before) + (1 - weight) * score + (len(floors) + 1) * reaches_floor

    for _ in range(ROUNDS):
        filled = np.maximum(problem.counts(chosen)[0], 1)
        chosen = Opening(rules, chosen, random.integers(filled)).refill(pool, worth)
    return chosen


def _mixtures(weights: Floats) -> Floats:
    return weights / np.maximum(weights.sum(axis=1, keepdims=True, dtype=float), 1e-30)  # type: ignore[no-any-return]
