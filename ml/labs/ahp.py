"""Saaty's analytic hierarchy process: weights from judgements of each kind of output against each other."""

import numpy as np

from collegium.answers.labs.options import KINDS, Judgements
from collegium.errors import InputError, require_choice, require_range
from collegium.ml.arrays import Floats
from collegium.tables.records import output_kind

RANDOM_INDEX = {3: 0.58, 4: 0.90, 5: 1.12, 6: 1.24, 7: 1.32, 8: 1.41}
MOST_INCONSISTENT = 0.1
ROUNDING = 1.05  # 0.33 and 0.13 stand for 1/3 and 1/8


def ahp_weights(judgements: Judgements) -> Floats:
    """By the geometric means of the rows. A kind that the matrix leaves out gets none."""
    require_range("The number of kinds in a judgement matrix", len(judgements.kinds), 2, len(KINDS))
    kinds = [output_kind(kind) for kind in judgements.kinds]
    matrix = _completed(kinds, judgements.rows)
    means = np.exp(np.log(matrix).mean(axis=1))
    if (ratio := consistency_ratio(matrix)) > MOST_INCONSISTENT:
        row, column = np.unravel_index((matrix * means / means[:, None]).argmax(), matrix.shape)
        raise InputError(
            f"The judgements are inconsistent: their consistency ratio is {ratio:.3f}, and may be at most "
            f"{MOST_INCONSISTENT}. Look again at {kinds[row]} against {kinds[column]}."
        )
    weights = np.zeros(len(KINDS))
    weights[[KINDS.index(kind) for kind in kinds]] = means / means.sum()
    return weights


def consistency_ratio(matrix: Floats) -> float:
    if (size := len(matrix)) < 3:
        return 0
    return float((np.linalg.eigvals(matrix).real.max() - size) / (size - 1) / RANDOM_INDEX[size])


def _completed(kinds: list[str], rows: list[list[float | None]]) -> Floats:
    for kind in kinds:
        require_choice("kind of output", kind, KINDS)
        if kinds.count(kind) > 1:
            raise InputError(f"The judgement matrix has {kind} twice.")
    if {len(rows), *map(len, rows)} != {len(kinds)}:
        raise InputError(f"A judgement matrix of {len(kinds)} kinds needs {len(kinds)} rows of that length.")
    matrix = np.ones((len(kinds), len(kinds)))
    for row, column in zip(*np.triu_indices(len(kinds)), strict=True):
        ahead, back, pair = rows[row][column], rows[column][row], f"{kinds[row]} against {kinds[column]}"
        for value in (ahead, back):
            if value is not None and not 1 / 9 / ROUNDING <= value <= 9:
                raise InputError(f"The judgement of {pair} is {value:g}, and must be between 1/9 and 9.")
        if ahead and back and not 1 / ROUNDING <= ahead * back <= ROUNDING:
            rule = "must be 1" if row == column else f"so the reverse must be {1 / ahead:.3g}, not {back:g}"
            raise InputError(f"The judgement of {pair} is {ahead:g}, {rule}.")
        if row != column:
            if not (given := [value for value in (ahead, back and 1 / back) if value]):
                raise InputError(f"The judgement of {pair} is missing.")
            # Of the two, the one above 1 was not rounded.
            matrix[row, column] = given[0] if given[0] >= 1 else given[-1]
            matrix[column, row] = 1 / matrix[row, column]
    return matrix
