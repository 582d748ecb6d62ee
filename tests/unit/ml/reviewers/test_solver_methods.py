"""What sets each solver apart, on problems too large for brute force or made to show it."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.answers.reviewers.solving import Quotas, SolverSettings
from collegium.errors import InfeasibleError, InputError
from collegium.ml.reviewers.solvers import ardc, repair, solve, topic_coverage
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.ml.reviewers.solvers.search.program import Program
from collegium.service.reviewers.assignment import solving


def problem_of(values, needed=1, most=1, least=0, **more):
    values = np.array(values, float)
    scores = ScoreMatrix(*([str(place) for place in range(size)] for size in values.shape), values)
    papers, reviewers = values.shape
    return AssignmentProblem(
        scores, np.full(papers, needed), np.full(reviewers, least), np.full(reviewers, most), **more
    )


def conference(papers, reviewers, needed, most, least=0, seed=0):
    """Papers crowd into a few topics, and reviewers of one institution work on the same."""
    random = np.random.default_rng(seed)
    wanted, known = random.dirichlet(1 / np.arange(1, 9), papers), random.dirichlet([0.3] * 8, reviewers)
    return problem_of(
        wanted @ known.T * random.uniform(0.3, 1, reviewers),
        needed,
        most,
        least,
        senior=np.arange(reviewers) % 2 == 0,
        institutions=[frozenset({f"t{row.argmax()}", f"x{random.integers(9)}"}) for row in known],
        paper_topics=wanted,
        reviewer_topics=known,
    )


def ids(solution):
    return [(pair.paper, pair.reviewer) for pair in solution.pairs]


def sums(solution):
    return np.bincount([int(pair.paper) for pair in solution.pairs], [pair.score for pair in solution.pairs])


def test_the_sparse_optimum_is_the_dense_one():
    problem = conference(400, 400, 1, 1)
    values = problem.scores.values
    dense = values[linear_sum_assignment(values, maximize=True)].sum()
    assert sums(solve(problem, SolverSettings())).sum() == pytest.approx(dense, abs=1e-6)


def test_an_extreme_score_that_blurs_the_others_is_reported(caplog):
    values = conference(20, 20, 1, 1).scores.values
    solve(problem_of(values), SolverSettings())
    assert not caplog.text
    values[0, 0] = -1e12
    solve(problem_of(values), SolverSettings())
    assert "count as equal" in caplog.text


@pytest.mark.parametrize("seed", range(3))
def test_the_sparse_optimum_under_rules_is_the_dense_one(seed):
    problem, rules = conference(25, 60, 3, 2, seed=seed), ("senior", "institutions")
    values = problem.scores.values.ravel()
    program = Program(PanelRules(problem, rules), np.arange(values.size))
    dense = values[program.solve(program.row(values, shortfall=-100))].sum()
    assert sums(solve(problem, SolverSettings(rules=rules))).sum() == pytest.approx(dense, abs=1e-5)


def test_fair_lifts_the_worst_paper_as_far_as_it_is_asked():
    problem = conference(60, 90, 3, 4, 2)
    best, some, most = (sums(solve(problem, SolverSettings("fair", lift=lift))) for lift in (0, 0.5, 1))
    assert best.sum() == pytest.approx(sums(solve(problem, SolverSettings())).sum())
    assert most.min() > 1.5 * best.min()
    assert some.min() >= (best.min() + most.min()) / 2
    assert best.sum() > some.sum() > most.sum() > 0.9 * best.sum()


def test_fair_spreads_the_empty_seats():
    values = np.outer(np.linspace(1, 0.6, 40), np.ones(40))
    assert set(
        solve(problem_of(values, 2), SolverSettings("fair", allow_partial=True)).unfilled.values()
    ) == {1}


def test_randomized_draws_no_pair_more_often_than_the_cap_and_follows_its_seed():
    problem = problem_of([[4, 3, 2, 1, 0], [4, 2, 3, 1, 0]], most=2)
    draws = [SolverSettings("randomized", seed=seed, max_probability=0.4) for seed in range(400)]
    counts = Counter(pair for settings in draws for pair in ids(solve(problem, settings)))
    shares = [counts[paper, reviewer] / len(draws) for paper in "01" for reviewer in "01234"]
    assert shares == pytest.approx([0.4, 0.4, 0.2, 0, 0, 0.4, 0.2, 0.4, 0, 0], abs=0.06)

    larger = conference(60, 45, 3, 4, 4)
    first, again, other = (ids(solve(larger, draws[seed])) for seed in (1, 1, 2))
    assert first == again != other
    assert set(Counter(reviewer for _, reviewer in first).values()) == {4}


def test_a_cap_that_is_too_low_says_what_would_do():
    with pytest.raises(InfeasibleError, match=r"too few reviewers: 0\. .* probability to 0\.67"):
        solve(problem_of([[1, 2, 3]], 2), SolverSettings("randomized"))


def test_ardc_orders_papers_in_four_batches_by_areas_or_else_by_topics():
    wanted, known = [3, 2, 2, 1, 0, 0], [2, 2, 3, 3]
    problem = problem_of(np.ones((6, 4)))
    by_topics = replace(problem, paper_topics=np.eye(4)[wanted], reviewer_topics=np.eye(4)[known])
    by_areas = replace(
        problem,
        paper_areas=[frozenset(str(area)) for area in wanted],
        reviewer_areas=[frozenset(str(area)) for area in known],
    )
    assert ardc.order(by_areas, 0.25).tolist() == ardc.order(by_topics, 0.25).tolist() == [4, 5, 3, 1, 2, 0]


@pytest.mark.parametrize(("omega", "sigma", "second"), [(0, 0.5, "1"), (0.9, 0, "1"), (0.9, 0.5, "2")])
def test_ardc_completes_a_panel_when_both_weights_ask_for_it(omega, sigma, second):
    topics = {"paper_topics": np.array([[0.6, 0.4]]), "reviewer_topics": np.eye(2)[[0, 0, 1]]}
    settings = SolverSettings("ardc", coverage_weight=omega, panel_weight=sigma)
    assert ids(solve(problem_of([[0.9, 0.8, 0.7]], 2, **topics), settings)) == [("0", "0"), ("0", second)]


def test_ardc_picks_in_rounds_and_says_when_it_has_no_topics(caplog):
    found = solve(problem_of([[4, 3, 2, 1]] * 2, 2), SolverSettings("ardc"))
    assert ids(found) == [("0", "0"), ("0", "2"), ("1", "1"), ("1", "3")]
    assert "no topics" in caplog.text


def test_coverage_counts_each_topic_once():
    topics = {"paper_topics": np.array([[0.6, 0.4]] * 3), "reviewer_topics": np.eye(2)[[0, 0, 1]]}
    pairs = [("0", "0"), ("0", "1"), ("1", "0"), ("1", "2")]
    assert topic_coverage(problem_of(np.ones((3, 3)), **topics), pairs) == pytest.approx([0.6, 1, 0])


def test_the_rule_topics_raises_coverage():
    problem = conference(60, 60, 3, 4)
    plain, wide = (solve(problem, SolverSettings(rules=rules)) for rules in ((), ("topics",)))
    assert topic_coverage(problem, ids(wide)).mean() > topic_coverage(problem, ids(plain)).mean() + 0.05


def test_the_rule_topics_brings_in_no_weak_pair():
    problem = conference(60, 60, 3, 4)
    weak = problem.scores.values < np.median(problem.scores.values)

    def weak_pairs(problem, *rules):
        pairs = ids(solve(problem, SolverSettings(rules=rules)))
        return {(paper, reviewer) for paper, reviewer in pairs if weak[int(paper), int(reviewer)]}

    assert weak_pairs(problem, "topics") - weak_pairs(problem)
    assert weak_pairs(replace(problem, weak=weak), "topics") <= weak_pairs(problem)


@pytest.mark.parametrize(
    ("solver", "rules"),
    [
        *((solver, ()) for solver in ("optimal", "randomized", "ardc")),
        *(("optimal", (rule,)) for rule in ("topics", "institutions", "senior")),
    ],
)
def test_too_few_reviewers_leave_no_paper_two_short_while_another_is_full(solver, rules):
    found = solve(conference(60, 40, 3, 4), SolverSettings(solver, rules, allow_partial=True, seed=1))
    assert Counter(found.unfilled.values()) == {1: 20}


def test_a_paper_that_nobody_can_review_does_not_keep_fair_from_sharing_the_seats():
    barred = np.array([(0, reviewer) for reviewer in range(40)])
    problem = replace(conference(60, 40, 3, 4), forbidden=barred)
    found = solve(problem, SolverSettings("fair", allow_partial=True))
    assert Counter(found.unfilled.values()) == {3: 1, 1: 17}


def test_a_repair_shares_the_last_free_seats_among_the_late_papers():
    problem = problem_of([[1, 1, 1], [0.9, 0.9, 0.9], [0.1, 0.1, 0.1]], 2, 1)
    found = repair(problem, [("0", "0")], SolverSettings(allow_partial=True))
    assert found.unfilled == {"0": 1, "1": 1, "2": 1}


@pytest.mark.parametrize("solver", ["optimal", "randomized", "ardc"])
def test_repair_moves_only_the_pairs_of_a_reviewer_who_left(solver):
    problem, settings = conference(60, 60, 3, 4), SolverSettings(solver)
    before = ids(solve(problem, settings))
    gone = before[0][1]
    after = repair(replace(problem, max_load=4 * (np.arange(60) != int(gone))), before, settings)
    assert set(before) - set(ids(after)) == {pair for pair in before if pair[1] == gone}
    assert len(after.pairs) == len(before)


@pytest.mark.parametrize(
    ("solver", "rule", "message"),
    [
        ("randomized", "senior", "'randomized' cannot honour the panel rule 'senior'"),
        ("fair", "topics", "'fair' cannot honour the panel rule 'topics'. These can: optimal, ardc"),
        ("optimal", "senior", "'senior' needs"),
        ("optimal", "institutions", "'institutions' needs"),
        ("ardc", "topics", "'topics' needs"),
        ("magic", "senior", "no solver 'magic'"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(solver, rule, message):
    with pytest.raises(InputError, match=message):
        solve(problem_of([[1]]), SolverSettings(solver, (rule,)))


@pytest.mark.parametrize(
    ("rule", "forced", "message"),
    [
        ("senior", [], r"1 of these papers: 0, 1\. Raise the loads of 3 by 1"),
        ("senior", [(1, 0), (1, 1)], "no seat for a senior reviewer: 1"),
        ("institutions", [], r"\(institutions\) the fullest assignment leaves 1 of the seats empty"),
        ("institutions", [(1, 0), (1, 1)], "share an institution: 1"),
    ],
)
def test_a_rule_that_cannot_be_met_is_named(rule, forced, message):
    facts = {"senior": np.arange(4) == 3, "institutions": [frozenset(letter) for letter in "aaab"]}
    problem = problem_of(np.ones((2, 4)), 2, forced=np.array(forced, int).reshape(-1, 2), **facts)
    with pytest.raises(InfeasibleError, match=message):
        solve(problem, SolverSettings(rules=(rule,)))


def test_the_optimum_and_a_fair_assignment_of_midl(real_data):
    scores = solving.read_scores(real_data / "cases/solver-midl/scores.npy")
    assert sums(solving.solve(scores, Quotas(3, 4))).sum() == pytest.approx(201.885, abs=1e-3)
    fair = sums(solving.solve(scores, Quotas(3, 4, 2), SolverSettings("fair")))
    assert fair.min() >= 0.666
    assert fair.sum() >= 145


def test_only_randomized_draws_a_seed_and_a_given_one_stands():
    assert len({SolverSettings("randomized").seed for _ in range(5)}) == 5
    assert SolverSettings("randomized", seed=0).seed == 0
    assert SolverSettings("fair") == SolverSettings("fair")
