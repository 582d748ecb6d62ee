"""The assignment with the highest total score: a flow over few pairs, and a proof that no other helps."""

import numpy as np

from collegium.answers.reviewers.solving import SolverSettings
from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers import infeasible
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Keys, union
from collegium.ml.reviewers.solvers.search.empty_seats import share_out
from collegium.ml.reviewers.solvers.search.flow import WHOLE, Flow, FlowUnits
from collegium.ml.reviewers.solvers.search.gains import Gains
from collegium.ml.reviewers.solvers.search.pool import (
    best_outside,
    fullest,
    less_prices,
    scattered,
    usual_width,
)

SAMPLE_PAIRS = 2_000_000
SOFTNESS = 0.02  # as a share of the range of the scores
SWEEPS = 40


def solve(problem: AssignmentProblem, rules: PanelRules, settings: SolverSettings) -> Keys:
    return share_out(rules, *best_panels(Gains.of(problem), rules, settings.allow_partial))


def best_panels(gains: Gains, rules: PanelRules, partial: bool) -> tuple[Keys, Keys]:
    """Return the best pairs within the rules, and the pool that they came from."""
    flow, pool = highest_total(gains, partial)
    if rules.kept_by(flow.chosen):
        with np.errstate(over="ignore"):  # scores can be as large as a float
            rules.effort.bound = float(gains.problem.scores_at(flow.chosen).sum())
        return flow.chosen, pool

    from collegium.ml.reviewers.solvers.search import under_rules

    return under_rules.highest_total(gains, rules, partial, flow, pool)


def highest_total(gains: Gains, partial: bool, share: FlowUnits = WHOLE) -> tuple[Flow, Keys]:
    """Return the best of the flows that fill the most seats and minimum loads, and its pool."""
    problem, width = gains.problem, usual_width(gains.problem, share)
    pool = best_outside(problem, gains.favoured, less_prices(gains.block, *guess_prices(gains)), 2 * width)
    pool = union(pool, gains.favoured, scattered(problem, share))
    flow = Flow(problem, pool, gains.at(pool), (0, 0), share, evenly=True)
    if not flow.feasible:
        widest, pool = fullest(problem, pool, share)
        if any(widest.shortfall) and not partial:
            raise infeasible.explain(problem, share)
        flow = Flow(problem, pool, gains.at(pool), widest.shortfall, share, evenly=True)
    while len(more := best_outside(problem, pool, less_prices(gains.block, *flow.prices()), width, above=0)):
        pool, width = union(pool, more), width + width // 4  # many rounds show that the steps are too small
        flow = Flow(problem, pool, gains.at(pool), flow.shortfall, share, evenly=True)
    gains.warn_if_coarse(flow.chosen)
    return flow, pool


def guess_prices(gains: Gains) -> tuple[Floats, Floats]:
    """Use Sinkhorn's scaling on a sample of papers. A poor guess costs rounds, but not the optimum."""
    problem, soft = gains.problem, SOFTNESS * gains.steps
    papers, reviewers = problem.shape
    sample = np.arange(0, papers, -(-papers * reviewers // SAMPLE_PAIRS))
    values = np.minimum(np.vstack([gains.block(slice(paper, paper + 1)) for paper in sample]), gains.steps)
    liking = np.exp((values - values.max(axis=1, keepdims=True)) / soft) + 1e-30
    seats = problem.seats[sample] + 1e-9
    seats *= max(min(problem.seats.sum(), problem.room.sum()), problem.owed.sum(), 1) / seats.sum()
    appeal = np.ones(reviewers)
    for _ in range(SWEEPS):
        demand = np.einsum("p,pr->r", seats / np.einsum("pr,r->p", liking, appeal), liking)
        appeal = np.clip(np.clip(demand, problem.owed, problem.room + 1e-9) / demand, 1e-30, 1e30)
    return np.zeros(papers), -soft * np.log(appeal)
