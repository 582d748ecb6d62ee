"""A lottery in which no pair is more likely than a cap, so that bidding cannot secure a paper.

After Jecmen et al., "Mitigating Manipulation in Peer Review via Randomized Reviewer Assignments" (2020): a
flow in fractions gives the probabilities with the highest expected total, and dependent rounding draws.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from collegium.answers.reviewers.solving import ScoredPair, Solution, SolverSettings
from collegium.ml.reviewers.solvers import optimal, solution
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts, Keys, union
from collegium.ml.reviewers.solvers.search.flow import Flow, FlowUnits
from collegium.ml.reviewers.solvers.search.gains import Gains

CERTAIN = 63_000  # thousandths, and the fractions from a half to a tenth, are whole parts of this

Chances = dict[int, dict[int, int]]  # of the undecided pairs, from either end; reviewers follow the papers


def solve(problem: AssignmentProblem, settings: SolverSettings) -> Solution:
    flow, _ = optimal.highest_total(Gains.of(problem), settings.allow_partial, share_of(settings))
    if any(flow.shortfall):
        flow = _with_even_panels(problem, settings, flow)
    drawn = solution.describe(problem, draw(problem, flow, Random(settings.seed)), settings)
    return replace(drawn, chances=chances_of(problem, flow.chosen, flow.amounts))


def _with_even_panels(problem: AssignmentProblem, settings: SolverSettings, flow: Flow) -> Flow:
    """Give each panel the size that it has without the cap, unless fewer seats are then filled."""
    chosen = optimal.solve(problem, PanelRules(problem, ()), settings)
    smaller = replace(problem, needed=problem.counts(union(chosen, problem.fixed))[0])
    even, _ = optimal.highest_total(Gains.of(smaller), True, share_of(settings))
    return even if even.amounts.sum() == flow.amounts.sum() else flow


def share_of(settings: SolverSettings) -> FlowUnits:
    return FlowUnits(int(settings.max_probability * CERTAIN + 1e-6), CERTAIN)


def chances_of(problem: AssignmentProblem, keys: Keys, amounts: Counts) -> list[ScoredPair]:
    names, chances = problem.scores, (amounts / CERTAIN).tolist()
    return [
        ScoredPair(names.papers[paper], names.reviewers[reviewer], chance)
        for (paper, reviewer), chance in zip(problem.pairs(keys), chances, strict=True)
    ]


def draw(problem: AssignmentProblem, flow: Flow, random: Random) -> Keys:
    papers = problem.shape[0]
    chances: Chances = defaultdict(dict)
    for (paper, reviewer), amount in zip(problem.pairs(flow.chosen), flow.amounts.tolist(), strict=True):
        if amount < CERTAIN:
            chances[paper][papers + reviewer] = chances[papers + reviewer][paper] = amount
    drawn = [(min(ends), max(ends) - papers) for ends in _draw(chances, random)]
    return np.sort(np.r_[flow.chosen[flow.amounts == CERTAIN], problem.keys(drawn)])


def _draw(chances: Chances, random: Random) -> list[tuple[int, int]]:
    """Every pair keeps its chance, and every paper's and reviewer's sum is rounded only up or down."""
    drawn = []
    for start in list(chances):
        while chances[start]:
            steps = list(pairwise(_cycle_or_path(chances, start)))
            amounts = [chances[one][other] for one, other in steps]
            rise = min([CERTAIN - amount for amount in amounts[::2]] + amounts[1::2])
            fall = min([CERTAIN - amount for amount in amounts[1::2]] + amounts[::2])
            shift = rise if random.randrange(rise + fall) < fall else -fall
            for (one, other), amount in zip(steps, amounts, strict=True):
                chances[one][other] = chances[other][one] = amount + shift
                if amount + shift == CERTAIN:
                    drawn.append((one, other))
                if amount + shift in (0, CERTAIN):
                    del chances[one][other], chances[other][one]
                shift = -shift
    return drawn


def _cycle_or_path(chances: Chances, start: int) -> list[int]:
    """Find a cycle of undecided pairs, or else a path that goes no further at either end."""
    walk = _walk(chances, start)
    return walk if walk[0] == walk[-1] else _walk(chances, walk[-1])


def _walk(chances: Chances, node: int) -> list[int]:
    visited, last = {node: 0}, -1
    while (following := next((other for other in chances[node] if other != last), None)) is not None:
        if following in visited:
            return [*list(visited)[visited[following] :], following]
        visited[following] = len(visited)
        last, node = node, following
    return list(visited)
