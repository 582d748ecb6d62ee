"""Time a solver under panel rules on a generated conference, and check its answer against the rules.

python benchmarks/panel_rules.py [--size 2000] [--solver optimal] [--time-limit 60] [--repair] [RULE ...]

The default rules are `country<=1` and `no-cycles`. It fails if it takes a minute or its gap is over 0.1%.
"""

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from solve import write_scores

from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.answers.reviewers.solving import TIME_LIMIT, Solution, SolverSettings
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.solvers.problem import AssignmentProblem

COUNTRIES = 40


def conference(size: int) -> AssignmentProblem:
    """A quarter of the reviewers are from one country. Authors and co-authors are close in topic."""
    with tempfile.TemporaryDirectory() as folder:
        write_scores(Path(folder) / "scores.npy", size)
        values = np.load(Path(folder) / "scores.npy")
    random, shares = np.random.default_rng(1), 1 / np.arange(1, COUNTRIES + 1)
    closest = np.argsort(-values, axis=1)[:, :20]
    own = [(paper, author) for paper in range(size) for author in random.choice(closest[paper], 2, False)]
    ids = [*map(str, range(size))]
    return AssignmentProblem(
        ScoreMatrix(ids, ids, values),
        needed=np.full(size, 3),
        min_load=np.full(size, 0),
        max_load=np.full(size, 6),
        forbidden=np.array(own),
        authorships=np.array(own),
        countries=[frozenset({f"{own}"}) for own in random.choice(COUNTRIES, size, p=shares / shares.sum())],
        senior=random.random(size) < 0.3,
        institutions=[frozenset({f"{own}"}) for own in random.integers(size // 10, size=size)],
        labels=[frozenset(["industry"] * int(own)) for own in random.random(size) < 0.25],
        bylines=[random.choice(row, 3, False).tolist() for row in closest],
    )


def summary(problem: AssignmentProblem, found: Solution) -> str:
    """Count what the default rules forbid, without the solver's own code."""
    assert problem.countries is not None
    assert problem.authorships is not None
    pairs, authors = [(int(pair.paper), int(pair.reviewer)) for pair in found.pairs], defaultdict(list)
    for paper, author in problem.authorships.tolist():
        authors[paper].append(author)
    judged = {(reviewer, author) for paper, reviewer in pairs for author in authors[paper]}
    cycles = sum((author, reviewer) in judged for reviewer, author in judged) // 2
    compatriots = Counter((paper, problem.countries[reviewer]) for paper, reviewer in pairs)
    panels = np.bincount([paper for paper, _ in pairs], [pair.score for pair in found.pairs])
    return (
        f"total {panels.sum():,.3f}, worst paper {panels.min():.3f}, {cycles} cycles, "
        f"{sum(count > 1 for count in compatriots.values())} panels with two from one country"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["country<=1", "no-cycles"])
    parser.add_argument("--size", type=int, default=2_000, help="papers, and reviewers")
    parser.add_argument("--solver", default="optimal")
    parser.add_argument("--time-limit", type=int, default=TIME_LIMIT)
    parser.add_argument("--repair", action="store_true", help="then repair it, after 2%% have dropped out")
    given = parser.parse_args()
    problem = conference(given.size)
    settings = SolverSettings(given.solver, tuple(given.rules), time_limit=given.time_limit)
    print(f"without rules: {summary(problem, solvers.solve(problem, SolverSettings()))}")
    started, cpu = time.perf_counter(), time.process_time()
    found = solvers.solve(problem, settings)
    seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
    print(
        f"with them: {summary(problem, found)}; gap {found.gap or 0:.4%}; {seconds:.1f} s, {cpu:.1f} s of CPU"
    )
    if given.repair:
        before, cpu = [(pair.paper, pair.reviewer) for pair in found.pairs], time.process_time()
        fewer = replace(problem, max_load=problem.max_load * (np.arange(given.size) % 50 > 0))
        mended = solvers.repair(fewer, before, settings)
        moved = len({*before} - {(pair.paper, pair.reviewer) for pair in mended.pairs})
        print(
            f"repaired: {summary(problem, mended)}; {moved} moved; {time.process_time() - cpu:.1f} s of CPU"
        )
    if seconds >= 60 or (found.gap or 0) > 0.001:
        raise SystemExit("It missed its target.")


if __name__ == "__main__":
    main()
