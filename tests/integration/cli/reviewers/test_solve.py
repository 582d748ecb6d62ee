"""The `solve` command, run from outside."""

import re
import subprocess
import sys

import numpy as np


def test_the_command_writes_pairs_and_alternates_apart(command, file, tmp_path):
    np.save(tmp_path / "s.npy", np.array([[0.9, 0.8, 0.7, 0.6], [0.9, 0.1, 0.2, 0.3]], np.float32))
    file("1,3,-1\n", "c.csv"), file("0,0\n", "q.csv")
    flags = "--scores s.npy --constraints c.csv --quotas q.csv --per-paper 1 --max-load 1 --alternates 1"
    printed = command("solve", *flags.split(), "--out", "out.csv", "--json")
    pairs, alternates = (
        (tmp_path / name).read_text().split()[1:] for name in ("out.csv", "out.alternates.csv")
    )
    assert (pairs, alternates) == (["0,1,0.8", "1,2,0.2"], ["0,2,0.7", "1,1,0.1"])
    assert (len(printed["pairs"]), len(printed["alternates"]), printed["unfilled"]) == (2, 2, {})

    command("solve", *flags.split()[:-2], "--out", "out.csv")
    assert (tmp_path / "out.alternates.csv").read_text().split()[1:] == []


def test_solving_an_array_imports_nothing_that_it_does_not_need():
    script = (
        "import sys, collegium.cli.reviewers, collegium.service.reviewers.assignment.solving,"
        "collegium.service.export.results; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"neo4j", "pandas", "pydantic", "scipy", "sklearn"} & set(loaded)


def test_solve_draws_anew_and_says_how_to_repeat_it(command, tmp_path):
    rows = (f"p{paper},r{reviewer},1\n" for paper in range(40) for reviewer in range(40))
    (tmp_path / "scores.csv").write_text("".join(rows))
    solve = "solve --scores scores.csv --per-paper 2 --max-load 3 --solver randomized".split()
    first, second = command(*solve), command(*solve)
    assert first.stdout != second.stdout
    assert command(*solve, *re.search(r"--seed \d+", first.stderr)[0].split()).stdout == first.stdout
