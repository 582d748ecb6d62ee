"""Faults that other matchers have, over every solver, and what an impossible request is told."""

import re

import numpy as np
import pytest

from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.answers.reviewers.solving import SOLVERS, Constraints, Quotas, SolverSettings
from collegium.errors import InfeasibleError, InputError
from collegium.notices import Wording, worded
from collegium.service.reviewers.assignment import solving


@pytest.fixture(params=SOLVERS)
def settings(request):
    return SolverSettings(request.param, alternates=9)


@pytest.fixture
def scores():
    """Every paper likes ann best, and fay least."""
    return ScoreMatrix(
        ["p", "q", "r"], "ann bob cy di eve fay".split(), np.tile(np.linspace(1, 0, 6), (3, 1))
    )


def ids(pairs):
    return [(pair.paper, pair.reviewer) for pair in pairs]


def test_an_alternate_has_no_conflict_no_seat_and_a_quota(scores, settings):
    conflict = Constraints(forbidden=(("p", "ann"),))
    found = solving.solve(scores, Quotas(1, 3), settings, conflict, max_loads={"bob": 0})
    everyone = {(paper, reviewer) for paper in scores.papers for reviewer in scores.reviewers}
    barred = {("p", "ann"), ("p", "bob"), ("q", "bob"), ("r", "bob")}
    assert sorted(ids(found.pairs) + ids(found.alternates)) == sorted(everyone - barred)


def test_a_space_after_a_comma_disables_no_conflict(scores, settings, tmp_path):
    (tmp_path / "c.csv").write_text("p, ann, -1\nq ,ann ,-1 \nr,\u00a0ann,-1\n", encoding="utf-8")
    constraints = solving.read_constraints(tmp_path / "c.csv", scores.papers, scores.reviewers)
    found = solving.solve(scores, Quotas(2, 3), settings, constraints)
    assert "ann" not in {pair.reviewer for pair in found.pairs + found.alternates}


def test_a_forced_pair_is_assigned_and_counts_towards_both_quotas(scores, settings):
    forced = Constraints(forced=(("p", "fay"), ("p", "fay"), ("q", "ann")))
    pairs = ids(solving.solve(scores, Quotas(1, 1), settings, forced).pairs)
    assert pairs[:2] == [("p", "fay"), ("q", "ann")]
    assert len(pairs) == len({reviewer for _, reviewer in pairs}) == 3


@pytest.mark.parametrize(("scale", "shift"), [(0.009, 0), (1e-200, 0), (1, -5), (1e308, -1e308)])
def test_small_or_negative_scores_are_solved_like_any_others(scores, settings, scale, shift):
    moved = ScoreMatrix(scores.papers, scores.reviewers, scores.values * scale + shift)
    found = solving.solve(moved, Quotas(1, 3), settings)
    assert len(found.pairs) == 3
    assert {pair.reviewer for pair in found.pairs} <= {"ann", "bob"}


def test_a_quota_of_zero_holds_against_a_minimum_load(scores, settings):
    found = solving.solve(scores, Quotas(2, 3, 1), settings, max_loads={"ann": 0})
    assert {pair.reviewer for pair in found.pairs} == set(scores.reviewers) - {"ann"}


def test_one_reviewer_under_two_spacings_has_one_load(settings, tmp_path):
    (tmp_path / "s.csv").write_text("p,ann,1\nq, ann ,1\np,bob,0\nq,bob,0\n")
    found = solving.solve(solving.read_scores(tmp_path / "s.csv"), Quotas(1, 1), settings)
    assert sorted(pair.reviewer for pair in found.pairs) == ["ann", "bob"]


def test_an_id_that_matches_nobody_is_refused(scores, settings):
    with pytest.raises(InputError, match=r"reviewers .* no scores: anne"):
        solving.solve(scores, Quotas(1, 1), settings, Constraints(forbidden=(("p", "anne"),)))


def only(paper, *reviewers):
    return tuple((paper, name) for name in "ann bob cy di eve fay".split() if name not in reviewers)


@pytest.mark.parametrize(
    ("quotas", "constraints", "message"),
    [
        (Quotas(5, 1), Constraints(), "Only 6 of the 15 open seats .* maximum load to at least 3"),
        (Quotas(7, 9), Constraints(), r"papers: p, q, r\. Add 1 to"),
        (Quotas(1, 0), Constraints(), r"maximum load of 0"),
        (Quotas(2, 3, 3), Constraints(), "come to 18 reviews, .* give them 6.* minimum load to 1"),
        (
            Quotas(1, 1),
            Constraints(only("p", "cy") + only("r", "cy")),
            r"filled: p, r\. These reviewers are full: cy\. Raise the maximum load to at least 2",
        ),
        (
            Quotas(2, 3, 1),
            Constraints(tuple((paper, "di") for paper in "pqr")),
            r"give them 0: di\. Lower the minimum load to 0",
        ),
        (Quotas(1, 3), Constraints(forced=(("q", "cy"), ("q", "di"))), r"than seats: q\. Free 1"),
        (Quotas(1, 1), Constraints(forced=(("p", "cy"), ("q", "cy"))), r"maximum load: cy\. Free 1"),
    ],
)
def test_an_impossible_request_names_who_and_what_helps(scores, settings, quotas, constraints, message):
    with pytest.raises(InfeasibleError, match=message):
        solving.solve(scores, quotas, settings, constraints)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_partial_assignment_reports_its_empty_seats(scores, solver):
    partial = SolverSettings(solver, allow_partial=True)
    found = solving.solve(scores, Quotas(2, 3), partial, Constraints(only("q")))
    assert (len(found.pairs), found.unfilled) == (4, {"q": 2})


def test_each_way_in_is_told_its_own_way_out(scores):
    with pytest.raises(InfeasibleError) as refusal:
        solving.solve(scores, Quotas(5, 1))
    command, api, console = (
        worded(refusal.value.notice, Wording(*way))
        for way in (("en", "command"), ("en", "api"), ("zh", "console"))
    )
    assert ("--allow-partial" in command, "`allowPartial`" in api) == (True, True)
    assert re.findall("“(.*?)”", console) == ["每人最多审稿数", "即使有空缺也继续"]
