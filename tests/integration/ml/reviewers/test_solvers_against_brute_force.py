"""The solvers against brute force, on every kind of small problem."""

import re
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

EVERY_RULE = (
    "senior institutions no-coauthors no-cycles country<=1 country<=2 red<=0 red<=1 red>=1 senior<=1".split()
)
RULES = st.lists(st.sampled_from(EVERY_RULE), max_size=3, unique=True).map(tuple)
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
        **facts(random, kinds < 0.15),
    )


def facts(random, is_own):
    reviewers = is_own.shape[1]
    return {
        "countries": [frozenset(own) for own in random.choice(["", "x", "x", "y", "z", "xy"], reviewers)],
        "labels": [frozenset(["red"] * int(own)) for own in random.random(reviewers) < 0.55],
        "bylines": [np.flatnonzero(random.random(reviewers) < 0.35).tolist() for _ in range(3)],
        "authorships": np.argwhere(is_own),
    }


def crowded(seed):
    """Everyone wrote a paper and panels are large, so that every rule has something to forbid."""
    random = np.random.default_rng(seed)
    is_own = random.integers(3, size=5) == np.arange(3)[:, None]
    return AssignmentProblem(
        ScoreMatrix([*"012"], [*"01234"], random.integers(-9, 10, (3, 5)).astype(float)),
        needed=random.choice([2, 2, 3], 3) if seed % 2 else np.array([2, 1, 1]) + (seed % 4 > 0),
        min_load=np.zeros(5, int),
        max_load=random.choice([1, 2, 2], 5),
        forbidden=np.argwhere(is_own),
        senior=random.random(5) < 0.6,
        institutions=[frozenset(random.choice([*"abcd"], 1)) for _ in range(5)],
        **facts(random, is_own),
    )


def keeps(problem, rule, paper, panel):
    """A panel that is not full keeps a seat for each reviewer whom "at least" still asks for."""
    label, sign, number = re.fullmatch(
        r"(.+?)(?:([<>])=(\d))?", rule.replace("senior", "senior>=1", rule == "senior")
    ).groups()
    if label == "institutions":
        return not any(problem.institutions[a] & problem.institutions[b] for a, b in combinations(panel, 2))
    if label == "no-coauthors":
        return all(len({*byline} & {*panel}) < 2 for byline in problem.bylines)
    if label == "country":
        return all(sum(name in problem.countries[r] for r in panel) <= int(number) for name in "xyz")
    have = sum(bool(problem.senior[r]) if label == "senior" else label in problem.labels[r] for r in panel)
    if sign == ">":
        return not problem.needed[paper] or have + problem.needed[paper] - len(panel) >= int(number)
    return not sign or have <= int(number)


def has_cycle(problem, pairs):
    judged = {(r, author) for p, r in pairs for own, author in problem.authorships.tolist() if own == p}
    return any((author, r) in judged for r, author in judged)


def panels(problem, paper, rules):
    forced, forbidden = ({r for p, r in pairs if p == paper} for pairs in (problem.forced, problem.forbidden))
    for size in range(problem.needed[paper] + 1):
        for panel in combinations(set(range(problem.shape[1])) - forbidden, size):
            if forced <= set(panel) and all(keeps(problem, rule, paper, panel) for rule in rules):
                yield [(paper, reviewer) for reviewer in panel]


def fullest_assignments(problem, rules=(), partial=False):
    by_shortfall = {}
    for choice in product(*(panels(problem, paper, rules) for paper in range(problem.shape[0]))):
        pairs = frozenset(pair for panel in choice for pair in panel)
        loads = Counter(reviewer for _, reviewer in pairs)
        if "no-cycles" in rules and has_cycle(problem, pairs):
            continue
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


def evenness(problem, pairs):
    sizes = Counter(paper for paper, _ in pairs)
    return -sum(size**2 for size in sizes.values())


def best_by(merit, found, possible):
    """The assignments that do best on a first aim, as the one that was found must."""
    assert merit(found) == max(map(merit, possible))
    return [pairs for pairs in possible if merit(pairs) == merit(found)]


def assert_highest(problem, found, possible):
    """Only a more even share of the empty seats can cost any of the total."""
    highest = max(total(problem, pairs) for pairs in possible)
    richest = [evenness(problem, pairs) for pairs in possible if total(problem, pairs) == highest]
    assert total(problem, found) == highest or evenness(problem, found) > min(richest)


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
        assert_highest(problem, found, possible)
        assert rules or evenness(problem, found) == max(evenness(problem, pairs) for pairs in possible)


@settings(max_examples=80)
@given(SEEDS, RULES, st.booleans())
def test_fair_has_the_best_worst_paper_and_then_the_highest_total(seed, rules, partial):
    def worst(pairs):
        sums = [
            total(problem, [pair for pair in pairs if pair[0] == p]) for p in np.flatnonzero(problem.seats)
        ]
        return min(sums, default=0)

    problem = generated(seed)
    possible = fullest_assignments(problem, rules, partial)
    if found := answer(possible, solve, problem, SolverSettings("fair", rules, partial, lift=1)):
        assert_highest(problem, found, best_by(worst, found, possible))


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
        assert_highest(problem, found, possible)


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
    problem = generated(seed)
    previous = {tuple(pair) for pair in np.argwhere(np.random.default_rng(seed + 1).random((5, 6)) < 0.35)}
    named = [(str(paper), str(reviewer)) for paper, reviewer in previous]
    possible = fullest_assignments(problem, rules, partial)
    wanted = SolverSettings(rules=rules + ("topics",) * topics, allow_partial=partial)
    if found := answer(possible, repair, problem, named, wanted):
        rivals = best_by(lambda pairs: len(pairs & previous), found, possible)
        if not topics:
            assert_highest(problem, found, rivals)


@pytest.mark.parametrize("rule", [*EVERY_RULE, "red>=2", "senior>=2"])
def test_each_rule_is_kept_at_the_least_cost_where_it_binds(rule):
    def worst(pairs):
        return min(total(problem, [pair for pair in pairs if pair[0] == p]) for p in range(3))

    def kept(pairs):
        return len(pairs & free)

    bound = 0
    for seed in range(400):
        problem, asked = crowded(seed), SolverSettings(rules=(rule,), allow_partial=True, lift=1)
        if rule.endswith(">=2") and problem.needed.min() < 2:
            continue
        named = [(pair.paper, pair.reviewer) for pair in solve(problem, replace(asked, rules=())).pairs]
        free, possible = {tuple(map(int, pair)) for pair in named}, fullest_assignments(problem, [rule], True)
        if free in possible:
            continue
        best = answer(possible, solve, problem, asked)
        assert_highest(problem, best, possible)
        fair = answer(possible, solve, problem, replace(asked, solver="fair"))
        assert_highest(problem, fair, best_by(worst, fair, possible))
        repaired = answer(possible, repair, problem, named, asked)
        assert_highest(problem, repaired, best_by(kept, repaired, possible))
        answer(possible, solve, problem, replace(asked, solver="ardc"))
        if (bound := bound + 1) == 4:
            break
    assert bound == 4


@given(SEEDS)
def test_of_the_highest_totals_optimal_has_the_most_even_loads(seed):
    def merit(pairs):
        return total(problem, pairs), -sum(load**2 for load in Counter(r for _, r in pairs).values())

    problem = generated(seed)
    problem = replace(problem, scores=replace(problem.scores, values=(problem.scores.values > 0) * 1.0))
    possible = fullest_assignments(problem)
    if found := answer(possible, solve, problem, SolverSettings()):
        assert merit(found) == max(map(merit, possible))
