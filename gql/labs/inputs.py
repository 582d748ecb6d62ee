"""The arguments of the fields for labs."""

import strawberry

from collegium.answers.labs.options import Judgements, LabFilters
from collegium.gql.types import described


@strawberry.input(description="A lab or an output passes if it fits one value of each filter that has any.")
class LabFilter:
    regions: list[str] | None = described("As labs give them, such as 陕西.", None)
    institutions: list[str] | None = described("Names, or parts of names.", None)
    kinds: list[str] | None = described("Of output, such as patent.", None)
    since: int | None = described("The first year of outputs.", None)
    until: int | None = described("The last year of outputs.", None)


@strawberry.input(description="The judgement matrix of the weighting `ahp`.")
class JudgementMatrix:
    kinds: list[str] = described("The kinds of output, in the order of rows and columns.")
    rows: list[list[float | None]] = described(
        "How many times as much the row's kind counts as the column's. Null mirrors the other side."
    )


def filters(given: LabFilter | None) -> LabFilters:
    given = given or LabFilter()
    places = tuple(given.regions or ()), tuple(given.institutions or ())
    return LabFilters(*places, tuple(given.kinds or ()), given.since, given.until)


def judgements(given: JudgementMatrix | None) -> Judgements | None:
    return Judgements(given.kinds, given.rows) if given else None
