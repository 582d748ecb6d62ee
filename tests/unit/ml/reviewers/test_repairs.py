"""A repair keeps the floor of `fair` and the cap of `randomized`."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.answers.reviewers.solving import Constraints, Quotas, SolverSettings
from collegium.errors import InfeasibleError
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.repairs import floor, lottery
from collegium.ml.reviewers.solvers.problem import AssignmentProblem

FAIR = SolverSettings("fair")


def problem_of(values, per_paper, max_load):
    values = np.asarray(values, float)
    scores = ScoreMatrix(*([*map(str, range(size))] for size in values.shape), values)
    return AssignmentProblem.of(scores, Quotas(per_paper, max_load), Constraints(), {})


def without(problem, *reviewers):
    stays = ~np.isin(problem.scores.reviewers, reviewers)
    return replace(problem, max_load=problem.max_load * stays)


def ids(pairs):
    return [(pair.paper, pair.reviewer) for pair in pairs]


def worst(problem, pairs):
    sums = Counter()
    for paper, reviewer in pairs:
        sums[paper] += problem.scores.values[int(paper), int(reviewer)]
    return min(sums.values())


def every_assignment(problem):
    panels = [*combinations(problem.scores.reviewers, problem.needed[0])]
    for choice in product(panels, repeat=problem.shape[0]):
        loads = Counter(who for panel in choice for who in panel)
        if all(load <= problem.max_load[int(who)] for who, load in loads.items()):
            yield {(str(paper), who) for paper, panel in enumerate(choice) for who in panel}


def test_the_floor_is_kept_with_the_fewest_moves_wherever_brute_force_can():
    needed_more_moves = 0
    for seed in range(40):
        problem = problem_of(np.random.default_rng(seed).integers(0, 10, (3, 5)), 2, 2)
        before = ids(solvers.solve(problem, FAIR).pairs)
        least, problem = worst(problem, before) - 2, without(problem, before[0][1])
        if able := [pairs for pairs in every_assignment(problem) if worst(problem, pairs) >= least]:
            after = set(ids(floor.repair(problem, before, FAIR, least).pairs))
            assert after in able
            assert len(after & set(before)) == max(len(pairs & set(before)) for pairs in able)
            needed_more_moves += worst(problem, ids(solvers.repair(problem, before, FAIR).pairs)) < least
    assert needed_more_moves > 2


def test_the_floor_of_a_larger_run_is_kept_by_a_few_more_moves():
    problem = problem_of(np.random.default_rng(1).random((60, 47)) ** 3, 3, 4)
    before = ids(solvers.solve(problem, replace(FAIR, lift=0.5)).pairs)
    least, problem = worst(problem, before), without(problem, "0")
    plain = ids(solvers.repair(problem, before, FAIR).pairs)
    after = ids(floor.repair(problem, before, FAIR, least).pairs)
    assert worst(problem, plain) < least - floor.TOLERANCE <= worst(problem, after)
    assert len(set(before) - set(after)) < 10


@pytest.mark.parametrize("papers", [12, 36])  # the floor is out of reach, and within it
def test_lifting_to_the_floor_keeps_the_panel_rules(papers):
    values = np.random.default_rng(0).random((papers, papers))
    own, countries = np.c_[range(papers), range(papers)], [frozenset([str(r % 4)]) for r in range(papers)]
    problem = replace(
        problem_of(values + values.T, 3, 4), forbidden=own, authorships=own, countries=countries
    )
    settings = SolverSettings("fair", ("country<=1", "no-cycles"))
    before = ids(solvers.solve(problem, settings).pairs)
    least, problem = worst(problem, before), without(problem, "0", "1", "2")
    after = ids(floor.repair(problem, before, settings, least).pairs)
    assert worst(problem, after) > worst(problem, ids(solvers.repair(problem, before, settings).pairs))
    assert len({(paper, int(reviewer) % 4) for paper, reviewer in after}) == 3 * papers
    assert not {pair[::-1] for pair in after} & set(after)


def test_a_paper_beyond_help_is_named_and_lowers_no_other_floor(caplog):
    problem = problem_of([[9, 8, 1, 0, 0], [0, 9, 8, 0, 0], [1, 1, 1, 2, 1]], 1, 1)
    after = floor.repair(without(problem, "0"), [("0", "0"), ("1", "1")], FAIR, 8)
    assert ids(after.pairs) == [("0", "1"), ("1", "2"), ("2", "3")]
    assert "cannot be kept for these papers: 2" in caplog.text


def test_scores_that_have_drifted_under_the_floor_move_nobody():
    before = [("0", "0"), ("1", "1")]
    assert ids(floor.repair(problem_of([[4, 9], [9, 4]], 1, 1), before, FAIR, 5).pairs) == before


def test_no_pair_passes_the_cap_over_a_draw_and_its_repair():
    problem, draws, seated = problem_of([[9, 8, 3, 2, 1], [1, 2, 3, 8, 9]], 1, 2), 200, Counter()
    for seed in range(draws):
        settings = SolverSettings("randomized", seed=seed)
        first = solvers.solve(problem, settings)
        had = {(pair.paper, pair.reviewer): pair.score for pair in first.chances}
        after = ids(lottery.repair(without(problem, "0"), ids(first.pairs), settings, had, 1).pairs)
        assert {pair for pair in ids(first.pairs) if pair[1] != "0"} <= set(after)
        seated.update(after)
    # Reviewer 1 is the best that is left for paper 0, and would be certain of it in a plain repair.
    assert max(seated.values()) < 0.6 * draws
    assert min(seated["0", "2"], seated["0", "3"]) > 0.15 * draws


def test_a_seat_with_one_free_taker_is_still_drawn_for():
    problem = without(problem_of([[9, 5, 8], [5, 9, 1]], 1, 1), "0")
    before = [("0", "0"), ("1", "1")]
    repairs = (
        lottery.repair(problem, before, SolverSettings("randomized", seed=seed), {}, 1) for seed in range(20)
    )
    assert {ids(repair.pairs)[0] for repair in repairs} == {("0", "1"), ("0", "2")}


def test_a_cap_that_cannot_be_kept_is_said(caplog):
    settings, problem = SolverSettings("randomized", seed=0), problem_of([[9, 8, 1]], 1, 1)
    lottery.repair(without(problem, "0"), [("0", "0")], settings, {("0", "0"): 0.5, ("0", "1"): 0.5}, 1)
    assert "second chance" in caplog.text
    with pytest.raises(InfeasibleError, match=r"no pair more likely than 0\.5"):
        lottery.repair(without(problem, "0", "1"), [("0", "0")], settings, {}, 1)
