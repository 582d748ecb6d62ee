"""Assignment on its own, for those who bring their scores and need no graph.

The readers of text are imported where they are used, since they take longer to import than many a solve.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from collegium import limits
from collegium.answers.reviewers.scores import ScoreMatrix, places_of
from collegium.answers.reviewers.solving import Constraints, Quotas, Solution, SolverSettings
from collegium.errors import InputError, require_range
from collegium.etl.readers.solver_inputs.score_array import read_score_array
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.problem import AssignmentProblem
from collegium.notices import some, warn


def solve(
    scores: ScoreMatrix,
    quotas: Quotas,
    settings: SolverSettings = SolverSettings(),  # noqa: B008 - frozen
    constraints: Constraints = Constraints(),  # noqa: B008
    *,
    max_loads: Mapping[str, int] | None = None,
) -> Solution:
    """A reviewer's own maximum load replaces the general one, and lowers their minimum if need be."""
    max_loads, named = max_loads or {}, [*constraints.forbidden, *constraints.forced]
    papers, reviewers = places_of(scores.papers), places_of(scores.reviewers)
    _require_scored("papers", [paper for paper, _ in named], papers)
    _require_scored("reviewers", [*(reviewer for _, reviewer in named), *max_loads], reviewers)
    for reviewer, load in max_loads.items():
        require_range(f"The maximum load of {reviewer}", load, 0, limits.QUOTA)
    most = np.array([max_loads.get(reviewer, quotas.max_load) for reviewer in scores.reviewers])
    forbidden, forced = (
        np.array([(papers[paper], reviewers[reviewer]) for paper, reviewer in pairs], np.int64).reshape(-1, 2)
        for pairs in (constraints.forbidden, constraints.forced)
    )
    needed = np.full(len(scores.papers), quotas.per_paper)
    problem = AssignmentProblem(scores, needed, np.minimum(quotas.min_load, most), most, forbidden, forced)
    return solvers.solve(problem, settings)


def read_scores(path: Path, encoding: str = "utf-8-sig") -> ScoreMatrix:
    """A papers-by-reviewers `.npy`, or rows of paper, reviewer and score."""
    if path.suffix.lower() == ".npy":
        return read_score_array(path)

    from collegium.etl.readers.solver_inputs import scores
    from collegium.etl.readers.source import Source

    return scores.read_scores(Source(path, encoding))


def read_weighted_scores(
    paths: Sequence[Path], weights: Sequence[float] = (), encoding: str = "utf-8-sig"
) -> ScoreMatrix:
    """The weighted sum of several files. Without weights, each counts once."""
    weights = weights or [1] * len(paths)
    if len(weights) != len(paths) or not all(map(math.isfinite, weights)):
        raise InputError(f"Give one finite weight for each file of scores ({len(paths)}), or none.")
    parts = [read_scores(path, encoding) for path in paths]
    papers, reviewers = set(parts[0].papers), set(parts[0].reviewers)
    for path, part in zip(paths[1:], parts[1:], strict=True):
        if new := sorted({*part.papers} - papers) + sorted({*part.reviewers} - reviewers):
            warn(f"{path} adds ids that {paths[0]} lacks: {some(new)}")
    return parts[0] if list(weights) == [1] else ScoreMatrix.weighted_sum(parts, weights)


def read_constraints(
    path: Path, papers: Iterable[str], reviewers: Iterable[str], encoding: str = "utf-8-sig"
) -> Constraints:
    """Rows of paper, reviewer, and -1 to forbid the pair or 1 to force it."""
    from collegium.etl.readers.solver_inputs import constraints
    from collegium.etl.readers.source import Source

    return constraints.read_constraints(Source(path, encoding), papers, reviewers)


def read_max_loads(path: Path, reviewers: Iterable[str], encoding: str = "utf-8-sig") -> dict[str, int]:
    """Rows of reviewer and maximum load."""
    from collegium.etl.readers.solver_inputs import constraints
    from collegium.etl.readers.source import Source

    return constraints.read_max_loads(Source(path, encoding), reviewers)


def _require_scored(what: str, given: Iterable[str], known: Collection[str]) -> None:
    if unknown := [each for each in dict.fromkeys(given) if each not in known]:
        raise InputError(f"These {what} have a constraint or a quota, and no scores: {some(unknown)}.")
