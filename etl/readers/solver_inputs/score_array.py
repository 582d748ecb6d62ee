"""Read a papers-by-reviewers `.npy`. The readers of text are slow to import, so this stands apart."""

from pathlib import Path

import numpy as np

from collegium import limits
from collegium.answers.reviewers.scores import ScoreMatrix, require_size
from collegium.errors import InputError
from collegium.notices import Notice
from collegium.runtime.files import require_not_output


def read_score_array(path: Path) -> ScoreMatrix:
    """Ids are positions from 0. The file is mapped, and not loaded."""
    require_not_output(path)
    try:
        values = np.asarray(np.lib.format.open_memmap(path, mode="r"))
        if values.ndim != 2 or values.dtype.kind not in "fiub" or not values.size:
            raise InputError(Notice("solver_files.not_matrix", dtype=values.dtype, shape=str(values.shape)))
        mapped = values.dtype in (np.float32, np.float64)
        most = limits.MAPPED_SCORE_PAIRS if mapped else limits.SCORE_PAIRS
        require_size(len(values), values.shape[1], most)
        papers, reviewers = ([str(position) for position in range(size)] for size in values.shape)
        scores = ScoreMatrix(papers, reviewers, values if mapped else values.astype(float))
        scores.require_finite()
    except (OSError, ValueError) as error:
        raise InputError(Notice("solver_files.not_array", file=path, cause=error)) from error
    except InputError as error:
        raise InputError(Notice("general.at", place=path, cause=error)) from error
    return scores
