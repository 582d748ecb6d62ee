"""GraphQL's view of `collegium.answers.stars`."""

import strawberry

from collegium.gql.types import RANK, Evidence, described


@strawberry.type(description="A forecast for an author, with their record as it stood in the year `asOf`.")
class Star:
    id: strawberry.ID
    name: str
    rank: int = described(RANK)
    probability: float = described("Of being in the cohort's top tenth by citations gained in years 6 to 10.")
    weak: bool = described("Whether the probability is no higher than one in ten.")
    cohort: int = described("The year of the first paper.")
    as_of: int = described("Career year five. Nothing later went into the forecast.")
    papers: int
    citations: int
    coauthors: int
    factors: list[str] = described("The strengths that raise the forecast most.")
    evidence: list[Evidence] = described("The most cited papers.")
