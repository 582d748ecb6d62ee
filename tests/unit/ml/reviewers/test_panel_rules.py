"""How panel rules are written, what an impossible one is told, the time limit, and even loads."""

from collections import Counter
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.answers.reviewers.solving import SolverSettings
from collegium.errors import InfeasibleError, InputError
from collegium.ml.reviewers.solvers import repair, solve
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.ml.reviewers.solvers.search import effort

RULES = ("country<=1", "no-cycles", "no-coauthors", "industry>=1")


def conference(papers=30, reviewers=24, most=6):
    """Reviewer r wrote paper r, and with reviewer r + 1 a published one."""
    own = np.c_[range(min(papers, reviewers)), range(min(papers, reviewers))]
    values = np.random.default_rng(0).random((max(papers, reviewers),) * 2)
    values = (values + values.T)[:papers, :reviewers]  # so that two authors suit each other's papers
    return AssignmentProblem(
        ScoreMatrix([f"p{p}" for p in range(papers)], [f"r{r}" for r in range(reviewers)], values),
        np.full(papers, 3),
        np.full(reviewers, 0),
        np.full(reviewers, most),
        forbidden=own,
        authorships=own,
        countries=[frozenset(["abcd"[r % 4]]) for r in range(reviewers)],
        labels=[frozenset(["industry"] * (r % 3 == 0)) for r in range(reviewers)],
        bylines=[[r, r + 1] for r in range(reviewers - 1)],
    )


def assert_kept(found):
    pairs = {(int(pair.paper[1:]), int(pair.reviewer[1:])) for pair in found.pairs}
    assert not found.unfilled
    assert not any((r, p) in pairs or (p, r + 1) in pairs for p, r in pairs)
    assert len({(p, r % 4) for p, r in pairs}) == len(pairs)
    assert {p for p, r in pairs if r % 3 == 0} == {p for p, _ in pairs}


def total(found):
    return sum(pair.score for pair in found.pairs)


def test_a_rule_is_read_as_it_is_typed():
    typed = ("Country <= 2", "early career ≥ 1", "产业界＜＝１", "NO-CYCLES", "no-cycles")
    assert SolverSettings(rules=typed).rules == ("country<=2", "early career>=1", "产业界<=1", "no-cycles")


@pytest.mark.parametrize(
    "text", ["country", "country>=1", "country<=0", "industry<2", "<=1", "a>=-1", "a>=1.5"]
)
def test_what_is_no_rule_is_refused(text):
    with pytest.raises(InputError, match="country<=N"):
        PanelRule.parse(text)


@given(st.text("ab <>=≤12-", max_size=8))
def test_a_stored_rule_reads_the_same_again(text):
    try:
        rule = PanelRule.parse(text)
    except InputError:
        return
    assert PanelRule.parse(str(rule)) == rule


@pytest.mark.parametrize("solver", ["optimal", "fair", "ardc"])
def test_all_the_rules_hold_together(solver):
    assert_kept(solve(conference(), SolverSettings(solver, RULES)))


@pytest.mark.parametrize("solver", ["optimal", "fair"])
@pytest.mark.parametrize("looks", [0, 3, 12])
def test_a_search_that_runs_out_of_time_keeps_the_rules_and_states_a_true_gap(
    monkeypatch, caplog, solver, looks
):
    problem, settings = conference(), SolverSettings(solver, RULES)
    best = solve(problem, replace(settings, solver="optimal"))
    assert (best.gap, caplog.text) == (0, "")
    readings = count()
    monkeypatch.setattr(effort.Effort, "left", property(lambda _: 60.0 * (next(readings) < looks)))
    found = solve(problem, settings)
    assert_kept(found)
    assert total(found) <= total(best) + 1e-6 <= total(found) / (1 - found.gap) + 1e-3
    assert f"time limit of 60 s. The rules hold, and the total is within {found.gap:.3%}" in caplog.text


def test_a_repair_that_runs_out_of_time_keeps_the_rules(monkeypatch, caplog):
    problem = conference()
    before = [(pair.paper, pair.reviewer) for pair in solve(problem, SolverSettings()).pairs]
    monkeypatch.setattr(effort.Effort, "left", 0)
    assert_kept(repair(problem, before, SolverSettings(rules=RULES)))
    assert "move fewer pairs" in caplog.text


def barring(paper, reviewers):
    problem = conference()
    return replace(problem, forbidden=np.r_[problem.forbidden, [(paper, r) for r in reviewers]])


@pytest.mark.parametrize(
    ("problem", "rules", "message"),
    [
        (
            barring(7, range(0, 24, 3)),
            RULES,
            r"'industry>=1' cannot be met for 1 .* papers: p7\. Add reviewers",
        ),
        (barring(7, range(0, 24, 2)), RULES, r"rules \(country<=1\) .* 1 of the seats empty \(papers: p7\)"),
        (barring(7, range(3, 24)), RULES[1:3], r"rules \(no-coauthors\) .* \(papers: p7\)"),
        (conference(), ("industry>=4",), "more reviewers than these papers have seats: p0, p1"),
        (conference(), ("industry>=2",), r"cannot be met for 12 .* Raise the loads of r0, r3"),
        (replace(conference(), forced=np.array([(2, 5), (5, 2)])), RULES, "rule 'no-cycles': p2, p5"),
        (replace(conference(), forced=np.array([(9, 0), (9, 4)])), RULES, "rule 'country<=1': p9"),
        (replace(conference(), labels=None), RULES, "needs what a loaded conference knows"),
    ],
)
def test_an_impossible_rule_is_named_with_its_papers(problem, rules, message):
    with pytest.raises((InfeasibleError, InputError), match=message):
        solve(problem, SolverSettings(rules=rules))


@pytest.mark.parametrize(
    "settings",
    [
        *map(SolverSettings, ("optimal", "fair", "ardc")),
        SolverSettings(rules=RULES),
        SolverSettings("fair", RULES),
    ],
)
def test_equal_scores_spread_the_load(settings):
    problem = conference(48, 48, most=48)
    problem = replace(problem, scores=replace(problem.scores, values=np.ones((48, 48))))
    loads = Counter(pair.reviewer for pair in solve(problem, settings).pairs)
    assert len(loads) == 48
    assert max(loads.values()) - min(loads.values()) <= (2 if settings.solver == "ardc" else 0)


def test_a_repair_moves_no_pair_to_even_the_loads():
    problem = conference(6, 12)
    problem = replace(problem, scores=replace(problem.scores, values=np.ones((6, 12))))
    before = [(f"p{paper}", f"r{reviewer}") for paper in range(6) for reviewer in (6, 10, 11)]
    after = repair(problem, before, SolverSettings(rules=("country<=1",)))
    assert len({*before} & {(pair.paper, pair.reviewer) for pair in after.pairs}) == 12
