import pytest

from collegium.service.api import Collegium
from collegium.service.reviewers.assignment import repairing, runs

from support.api import Api
from support.rows import committee, paper, person

NAMES = [f"potter{letter}" for letter in "abcdefgh"]
QUOTAS = {"per_paper": 2, "max_load": 8, "solver": "randomized"}


@pytest.fixture
def conference(load):
    load(
        "C",
        2024,
        papers=[paper(f"Kilns of {name}", 2010, person(name)) for name in NAMES],
        submissions=[{"id": str(number), "title": f"Kilns {number}"} for number in range(20)],
        reviewers=committee(*NAMES),
    )


def test_a_run_keeps_the_seed_that_it_drew(workspace, conference, command):
    with Collegium(workspace.settings.home) as home:
        drawn = [[(pair.paper, pair.reviewer) for pair in home.assign("C", **QUOTAS)] for _ in range(2)]
        first, second = home.runs("C")
        seed = first.settings.solver.seed
        assert (drawn[0] != drawn[1], seed != second.settings.solver.seed) == (True, True)
        assert [(pair.paper, pair.reviewer) for pair in home.assign("C", **QUOTAS, seed=seed)] == drawn[0]
    assert not repairing.rerun(workspace, first).added
    assert repairing.repair(workspace, first, drop=NAMES[:1]).second.settings.solver.seed == seed
    assert f"seed {seed}" in command("runs", "C", home=workspace, COLUMNS="200").stdout


def test_graphql_draws_a_seed_and_takes_it_back(workspace, conference):
    client = Api.of(workspace, "chair", "C")
    assign = """mutation ($seed: Int) {
      assign(conference: "C", perPaper: 2, maxLoad: 8, solver: "randomized", options: {seed: $seed}) {
        settings
      }
    }"""
    seed = client(assign)["settings"]["solver"]["seed"]
    client(assign, seed=seed)
    assert not runs.compare(workspace, *runs.list_runs(workspace, "C")).added

    solve = """query ($scores: [ScoreInput!]!, $seed: Int) {
      solve(scores: $scores, perPaper: 2, maxLoad: 8, solver: "randomized", options: {seed: $seed}) {
        seed pairs { paper reviewer }
      }
    }"""
    scores = [{"paper": str(number), "reviewer": name, "score": 1} for number in range(20) for name in NAMES]
    first = client(solve, scores=scores)
    assert client(solve, scores=scores)["pairs"] != first["pairs"]
    assert client(solve, scores=scores, seed=first["seed"]) == first
