"""Solvers work on a pool of a few dozen pairs for each paper. This finds the pairs that belong in it."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Keys, union
from collegium.ml.reviewers.solvers.search.flow import WHOLE, Flow, FlowUnits

Block = Callable[[slice], Floats]  # a fresh array of values for the pairs of these papers

SPARE_PAIRS = 8  # for each paper in each widening, beyond its seats
PER_REVIEWER = 3


def best_outside(
    problem: AssignmentProblem, pool: Keys, worth: Block, width: int, above: float = -np.inf
) -> Keys:
    """Find each paper's best `width` open pairs outside the pool, and each reviewer's best few.

    `worth` is in steps. Only papers and reviewers that have a pair worth more than `above` get any, so an
    empty result proves that there is no such pair.
    """
    papers, reviewers = problem.shape
    width = min(width, reviewers)
    # Under a quarter of a step, and different for each paper, so that ties do not all go to one reviewer.
    jitter = sliding_window_view(np.random.default_rng(len(pool)).random(papers + reviewers) / 4, reviewers)
    leading, leader = np.full((PER_REVIEWER, reviewers), above), np.full((PER_REVIEWER, reviewers), -1)
    found = []
    for number, (rows, is_open) in enumerate(problem.blocks()):
        block = worth(rows)
        block -= jitter[rows]
        is_open[problem.within(pool, rows)] = False
        np.copyto(block, -np.inf, where=~is_open)
        if not len(keen := np.flatnonzero(block.max(axis=1) > above)):
            continue
        columns = np.argpartition(block[keen], -width, axis=1)[:, -width:]
        found.append(((rows.start + keen[:, None]) * reviewers + columns)[is_open[keen[:, None], columns]])
        lane, highest = number % PER_REVIEWER, block.max(axis=0)
        beaten = np.flatnonzero(highest > leading[lane])
        leading[lane, beaten] = highest[beaten]
        leader[lane, beaten] = rows.start + block[:, beaten].argmax(axis=0)
    return union(*found, (leader * reviewers + np.arange(reviewers))[leader >= 0])


def fullest(problem: AssignmentProblem, pool: Keys, share: FlowUnits = WHOLE) -> tuple[Flow, Keys]:
    """Find a flow with the least shortfall, whatever its scores, widening the pool across its minimum cut."""
    while any((flow := Flow(problem, pool, np.zeros(len(pool)), None, share)).shortfall):
        crossing = less_prices(worthless(problem), *flow.prices())
        if not len(more := best_outside(problem, pool, crossing, usual_width(problem, share), above=0)):
            break
        pool = union(pool, more)
    return flow, pool


def scattered(problem: AssignmentProblem, share: FlowUnits = WHOLE) -> Keys:
    """Deal out the seats at random. These pairs make most pools feasible at once."""
    random, copies = np.random.default_rng(0), 2 * -(-share.whole // share.most)
    papers = np.repeat(np.arange(problem.shape[0]), np.minimum(problem.seats * copies, problem.shape[1]))
    room = problem.room + 1e-9
    turns = np.searchsorted(room.cumsum(), np.linspace(0, room.sum(), len(papers), endpoint=False))
    return problem.only_open(union(papers * problem.shape[1] + random.permutation(turns)))


def usual_width(problem: AssignmentProblem, share: FlowUnits = WHOLE) -> int:
    return int(np.ceil(problem.seats.mean() * share.whole / share.most)) + SPARE_PAIRS


def worthless(problem: AssignmentProblem) -> Block:
    return lambda rows: np.zeros((rows.stop - rows.start, problem.shape[1]))


def less_prices(worth: Block, paper_prices: Floats, reviewer_prices: Floats) -> Block:
    def reduced(rows: slice) -> Floats:
        block = worth(rows)
        block -= reviewer_prices
        block -= paper_prices[rows, None]
        return block

    return reduced
