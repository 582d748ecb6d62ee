"""Saaty's analytic hierarchy process: weights from judgements of each kind of output against each other."""

import numpy as np

from collegium.answers.labs.options import KINDS, Judgements
from collegium.errors import InputError, require_choice, require_range
from collegium.ml.arrays import Floats
from collegium.notices import Notice
from collegium.tables.records import output_kind

RANDOM_INDEX = {3: 0.58, 4: 0.90, 5: 1.12, 6: 1.24, 7: 1.32, 8: 1.41}
MOST_INCONSISTENT = 0.1
ROUNDING = 1.05  # 0.33 and 0.13 stand for 1/3 and 1/8


def ahp_weights(judgements: Judgements) -> Floats:
    """The normalised geometric means of the rows. A kind that the matrix leaves out gets no weight."""
    require_range("The number of kinds in a judgement matrix", len(judgements.kinds), 2, len(KINDS))
    kinds = [output_kind(kind) for kind in judgements.kinds]
    matrix = _completed(kinds, judgements.rows)
    means = np.exp(np.log(matrix).mean(axis=1))
    if (ratio := consistency_ratio(matrix)) > MOST_INCONSISTENT:
        row, column = np.unravel_index((matrix * means / means[:, None]).argmax(), matrix.shape)
        pair = _pair(kinds[row], kinds[column])
        raise InputError(Notice("labs.inconsistent", ratio=ratio, most=MOST_INCONSISTENT, pair=pair))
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
            raise InputError(Notice("labs.kind_twice", kind=kind))
    if {len(rows), *map(len, rows)} != {len(kinds)}:
        raise InputError(Notice("labs.matrix_not_square", size=len(kinds)))
    matrix = np.ones((len(kinds), len(kinds)))
    for row, column in zip(*np.triu_indices(len(kinds)), strict=True):
        ahead, back, pair = rows[row][column], rows[column][row], _pair(kinds[row], kinds[column])
        for value in (ahead, back):
            if value is not None and not 1 / 9 / ROUNDING <= value <= 9:
                raise InputError(Notice("labs.judgement_out_of_range", pair=pair, value=value))
        if ahead and back and not 1 / ROUNDING <= ahead * back <= ROUNDING:
            if row == column:
                raise InputError(Notice("labs.diagonal_not_one", pair=pair, value=ahead))
            raise InputError(Notice("labs.not_reciprocal", pair=pair, value=ahead, due=1 / ahead, given=back))
        if row != column:
            if not (given := [value for value in (ahead, back and 1 / back) if value]):
                raise InputError(Notice("labs.judgement_missing", pair=pair))
            # Of the two, the one above 1 was not rounded.
            matrix[row, column] = given[0] if given[0] >= 1 else given[-1]
            matrix[column, row] = 1 / matrix[row, column]
    return matrix


def _pair(first: str, second: str) -> Notice:
    return Notice("labs.pair_of_kinds", first=first, second=second)
