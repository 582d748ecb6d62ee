import re

from collegium.answers.reviewers.solving import SolverSettings


def test_only_randomized_draws_a_seed_and_a_given_one_stands():
    assert len({SolverSettings("randomized").seed for _ in range(5)}) == 5
    assert SolverSettings("randomized", seed=0).seed == 0
    assert SolverSettings("fair") == SolverSettings("fair")


def test_solve_draws_anew_and_says_how_to_repeat_it(command, tmp_path):
    rows = (f"p{paper},r{reviewer},1\n" for paper in range(40) for reviewer in range(40))
    (tmp_path / "scores.csv").write_text("".join(rows))
    solve = "solve --scores scores.csv --per-paper 2 --max-load 3 --solver randomized".split()
    first, second = command(*solve), command(*solve)
    assert first.stdout != second.stdout
    assert command(*solve, *re.search(r"--seed \d+", first.stderr)[0].split()).stdout == first.stdout
