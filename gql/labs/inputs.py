"""The arguments of the fields for labs."""

import strawberry

from collegium.answers.labs.options import Judgements, LabFilters
from collegium.gql.outputs import input_for
from collegium.gql.types import described, given


@input_for(LabFilters)
class LabFilter:
    """A lab or an output passes if it fits one value of each filter that has any."""


@strawberry.input(description="The judgement matrix of the weighting `ahp`.")
class JudgementMatrix:
    kinds: list[str] = described("The kinds of output, in the order of rows and columns.")
    rows: list[list[float | None]] = described(
        "How many times as much the row's kind counts as the column's. Null mirrors the other side."
    )


def filters(asked: LabFilter | None) -> LabFilters:
    return LabFilters(**given(asked))


def judgements(matrix: JudgementMatrix | None) -> Judgements | None:
    return Judgements(matrix.kinds, matrix.rows) if matrix else None
