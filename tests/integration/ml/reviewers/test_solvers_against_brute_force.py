"""The solvers against brute force, on every kind of small problem."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.answers.reviewers.solving import SolverSettings
from collegium.errors import InfeasibleError
from collegium.ml.reviewers.solvers import optimal, repair, solve, topic_coverage
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.ml.reviewers.solvers.search import pool

RULES = st.sampled_from([(), ("senior",), ("institutions",), ("senior", "institutions")])
SEEDS = st.integers(0, 2**32)


def generated(seed):
    """Drawn from one seed, since Hypothesis favours uniform arrays, which hide most faults."""
    random = np.random.default_rng(seed)
    papers, reviewers = shape = random.integers(1, 4, endpoint=True), random.integers(2, 5, endpoint=True)
    values = random.integers(-9, 10, shape) * random.choice([1e-9, 1, 1e12])
    kinds, most = random.random(shape), random.choice([0, 1, 2, 2, 3, 3], reviewers)
    return AssignmentProblem(
        ScoreMatrix(*([str(place) for place in range(size)] for size in shape), values),
        needed=random.choice([0, 1, 1, 2, 2], papers),
        min_load=np.minimum(random.choice([0, 0, 0, 0, 1], reviewers), most),
        max_load=most,
        forbidden=np.argwhere(kinds < 0.15),
        forced=np.argwhere(kinds > 0.97),
        senior=random.random(reviewers) < 0.6,
        institutions=[frozenset(np.compress(random.random(3) < 0.35, [*"abc"])) for _ in range(reviewers)],
        paper_topics=random.dirichlet([0.5] * 3, papers),
        reviewer_topics=random.dirichlet([0.5] * 3, reviewers),
    )


def panels(problem, paper, rules):
    forced, forbidden = ({r for p, r in pairs if p == paper} for pairs in (problem.forced, problem.forbidden))
    for size in range(problem.needed[paper] + 1):
        for panel in combinations(set(range(problem.shape[1])) - forbidden, size):
            full = 0 < size == problem.needed[paper]
            no_senior = "senior" in rules and full and not problem.senior[list(panel)].any()
            colleagues = "institutions" in rules and any(
                problem.institutions[one] & problem.institutions[other]
                for one, other in combinations(panel, 2)
            )
            if forced <= set(panel) and not no_senior and not colleagues:
                yield [(paper, reviewer) for reviewer in panel]


def fullest_assignments(problem, rules=(), partial=False):
    by_shortfall = {}
    for choice in product(*(panels(problem, paper, rules) for paper in range(problem.shape[0]))):
        pairs = frozenset(pair for panel in choice for pair in panel)
        loads = Counter(reviewer for _, reviewer in pairs)
        if all(load <= problem.max_load[reviewer] for reviewer, load in loads.items()):
            idle = sum(max(least - loads[r], 0) for r, least in enumerate(problem.min_load.tolist()))
            by_shortfall.setdefault(idle - len(pairs), []).append(pairs)
    return by_shortfall.get(min(by_shortfall, default=0) if partial else -problem.needed.sum(), [])


def answer(possible, solver, *arguments):
    """The solver's pairs, which must be among the possible ones. With none possible it must refuse."""
    if not possible:
        with pytest.raises(InfeasibleError):
            solver(*arguments)
        return None
    found = frozenset((int(pair.paper), int(pair.reviewer)) for pair in solver(*arguments).pairs)
    assert found in possible
    return found


def total(problem, pairs):
    """In steps of the generated scores, so that ties are exact."""
    step = abs(problem.scores.values).max() / 2520 or 1
    return sum(round(problem.scores.values[pair] / step) for pair in pairs)


@pytest.fixture(autouse=True, scope="module")
def narrow_pools():
    """Small problems would fit the first pool whole, and never need the proof."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(optimal, "best_outside", poor_start)
        patch.setattr(pool, "SPARE_PAIRS", 0)
        yield


def poor_start(problem, known, worth, width, above=None):
    return known if above is None else pool.best_outside(problem, known, worth, width, above)


@settings(max_examples=400)
@given(SEEDS, RULES, st.booleans())
def test_optimal_has_the_highest_total(seed, rules, partial):
    problem = generated(seed)
    possible = fullest_assignments(problem, rules, partial)
    if found := answer(possible, solve, problem, SolverSettings(rules=rules, allow_partial=partial)):
        assert total(problem, found) == max(total(problem, pairs) for pairs in possible)


@settings(max_examples=80)
@given(SEEDS, RULES, st.booleans())
def test_fair_has_the_best_worst_paper_and_then_the_highest_total(seed, rules, partial):
    def merit(pairs):
        sums = [
            total(problem, [pair for pair in pairs if pair[0] == p]) for p in np.flatnonzero(problem.seats)
        ]
        return min(sums, default=0), total(problem, pairs)

    problem = generated(seed)
    possible = fullest_assignments(problem, rules, partial)
    if found := answer(possible, solve, problem, SolverSettings("fair", rules, partial, lift=1)):
        assert merit(found) == max(map(merit, possible))


@settings(max_examples=200)
@given(SEEDS, RULES, st.booleans())
def test_ardc_fills_every_seat_that_can_be_filled(seed, rules, partial):
    problem = generated(seed)
    answer(
        fullest_assignments(problem, rules, partial), solve, problem, SolverSettings("ardc", rules, partial)
    )


@given(SEEDS, st.booleans())
def test_randomized_without_a_cap_is_optimal(seed, partial):
    problem, uncapped = generated(seed), SolverSettings("randomized", (), partial, max_probability=1)
    possible = fullest_assignments(problem, (), partial)
    if found := answer(possible, solve, problem, uncapped):
        assert total(problem, found) == max(total(problem, pairs) for pairs in possible)


@given(SEEDS, st.floats(0.5, 0.99))
def test_a_draw_keeps_every_quota(seed, cap):
    problem, capped = generated(seed), SolverSettings("randomized", seed=seed, max_probability=cap)
    possible = fullest_assignments(problem)
    try:
        answer(possible, solve, problem, capped)
    except InfeasibleError as error:
        enough = float(str(error).split("maximum probability to ")[1].split(". ")[0])
        assert enough > cap
        answer(possible, solve, problem, replace(capped, max_probability=enough))


@given(SEEDS, RULES, st.booleans(), st.sampled_from(["optimal", "ardc"]))
def test_the_rule_topics_lowers_no_coverage_and_keeps_the_other_rules(seed, rules, partial, solver):
    def coverage(pairs):
        return topic_coverage(problem, [(str(paper), str(reviewer)) for paper, reviewer in pairs])

    problem = generated(seed)
    possible = fullest_assignments(problem, rules, partial)
    if found := answer(possible, solve, problem, SolverSettings(solver, (*rules, "topics"), partial)):
        plain = answer(possible, solve, problem, SolverSettings(solver, rules, partial))
        assert (coverage(found) >= coverage(plain) - 1e-9).all()


@settings(max_examples=250)
@given(SEEDS, RULES, st.booleans(), st.booleans())
def test_repair_keeps_the_most_pairs_and_then_the_highest_total(seed, rules, partial, topics):
    def merit(pairs):
        return len(pairs & previous), 0 if topics else total(problem, pairs)

    problem = generated(seed)
    previous = {tuple(pair) for pair in np.argwhere(np.random.default_rng(seed + 1).random((5, 6)) < 0.35)}
    named = [(str(paper), str(reviewer)) for paper, reviewer in previous]
    possible = fullest_assignments(problem, rules, partial)
    wanted = SolverSettings(rules=rules + ("topics",) * topics, allow_partial=partial)
    if found := answer(possible, repair, problem, named, wanted):
        assert merit(found) == max(map(merit, possible))
