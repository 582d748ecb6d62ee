"""Assignment on its own, for those who bring their scores and need no graph.

The readers of text are imported where they are used, since they take longer to import than many a solve.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from collegium import limits
from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.answers.reviewers.solving import Constraints, Quotas, Solution, SolverSettings
from collegium.errors import InputError, require_range
from collegium.etl.readers.solver_inputs.score_array import read_score_array
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.notices import Notice, some, warn
from collegium.runtime.decoding import UTF8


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
    _require_scored("papers", [paper for paper, _ in named], scores.papers)
    _require_scored("reviewers", [*(reviewer for _, reviewer in named), *max_loads], scores.reviewers)
    for reviewer, load in max_loads.items():
        require_range(Notice("solving.max_load_of", reviewer=reviewer), load, 0, limits.QUOTA)
    return solvers.solve(AssignmentProblem.of(scores, quotas, constraints, max_loads), settings)


def read_scores(path: Path, encoding: str = UTF8) -> ScoreMatrix:
    """Read a papers-by-reviewers `.npy`, or rows of paper, reviewer and score."""
    if path.suffix.lower() == ".npy":
        return read_score_array(path)

    from collegium.etl.readers.solver_inputs import matcher_files
    from collegium.etl.readers.source import Source

    return matcher_files.read_scores(Source(path, encoding))


def read_weighted_scores(
    paths: Sequence[Path], weights: Sequence[float] = (), encoding: str = UTF8
) -> ScoreMatrix:
    """Add up several files of scores. Without weights, each counts once."""
    weights = weights or [1] * len(paths)
    if len(weights) != len(paths) or not all(map(math.isfinite, weights)):
        raise InputError(Notice("solving.weights_of_files", files=len(paths)))
    parts = [read_scores(path, encoding) for path in paths]
    papers, reviewers = set(parts[0].papers), set(parts[0].reviewers)
    for path, part in zip(paths[1:], parts[1:], strict=True):
        if new := sorted({*part.papers} - papers) + sorted({*part.reviewers} - reviewers):
            warn(Notice("solving.new_ids", file=path, first=paths[0], ids=some(new)))
    return parts[0] if list(weights) == [1] else ScoreMatrix.weighted_sum(parts, weights)


def read_constraints(
    path: Path, papers: Iterable[str], reviewers: Iterable[str], encoding: str = UTF8
) -> Constraints:
    """Read rows of paper, reviewer, and -1 to forbid the pair or 1 to force it."""
    from collegium.etl.readers.solver_inputs import matcher_files
    from collegium.etl.readers.source import Source

    return matcher_files.read_constraints(Source(path, encoding), papers, reviewers)


def read_max_loads(path: Path, reviewers: Iterable[str], encoding: str = UTF8) -> dict[str, int]:
    """Read rows of reviewer and maximum load."""
    from collegium.etl.readers.solver_inputs import matcher_files
    from collegium.etl.readers.source import Source

    return matcher_files.read_max_loads(Source(path, encoding), reviewers)


def _require_scored(what: str, given: Iterable[str], scored: Iterable[str]) -> None:
    known = set(scored)
    if unknown := [key for key in dict.fromkeys(given) if key not in known]:
        raise InputError(Notice("solving.unscored", what=what, ids=some(unknown)))
