"""Run every solver on one loaded conference, with the same scores and conflicts. No run is stored.

python benchmarks/compare_solvers.py NAME [--method tpms] [--per-paper 3] [--max-load 6]
"""

import argparse
import time

import numpy as np

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import SOLVERS, Quotas, SolverSettings
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.assignment import state_problem
from collegium.ml.reviewers.methods import Affinity
from collegium.service.reviewers import read
from collegium.service.reviewers.committee.conferences import find_conference
from collegium.service.reviewers.committee.conflicts import conflicts
from collegium.service.workspace import Workspace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("--method", default="hybrid")
    parser.add_argument("--per-paper", type=int, default=3)
    parser.add_argument("--max-load", type=int, default=6)
    given = parser.parse_args()
    with Workspace() as workspace:
        found, conference = conflicts(workspace, given.name), find_conference(workspace, given.name)
        committee = read.committee(workspace.graph, conference)
        affinity = Affinity(committee.texts(), AffinitySettings(given.method), workspace.settings)
    problem = state_problem(committee, affinity, found, RunSettings(Quotas(given.per_paper, given.max_load)))
    cosines = affinity.topics.scores()

    print("| solver | mean affinity | coverage | mean topic cosine | worst paper | seconds |")
    for settings in (*map(SolverSettings, SOLVERS), SolverSettings(rules=("topics",))):
        started = time.perf_counter()
        pairs = [(pair.paper, pair.reviewer) for pair in solvers.solve(problem, settings).pairs]
        seconds = time.perf_counter() - started
        cells = problem.places(problem.keys_of_ids(pairs))
        scores, coverage = problem.scores.values[cells], solvers.topic_coverage(problem, pairs)
        figures = scores.mean(), coverage.mean(), cosines[cells].mean(), np.bincount(cells[0], scores).min()
        name = " --rule ".join((settings.solver, *settings.rules))
        print(f"| `{name}` | {' | '.join(f'{figure:.3f}' for figure in figures)} | {seconds:.1f} |")


if __name__ == "__main__":
    main()
