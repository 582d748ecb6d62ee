"""GraphQL's view of `collegium.answers.journals`."""

import strawberry

from collegium.gql.types import RANK, TERMS, WEAK, Evidence, described


@strawberry.type(description="A venue that suits a manuscript.")
class JournalMatch:
    id: strawberry.ID
    name: str
    rank: int = described(RANK)
    score: float = described("Fit, from 0 to 1. It is not the chance of acceptance.")
    weak: bool = described(WEAK)
    terms: list[str] = described(TERMS)
    evidence: list[Evidence] = described("The venue's closest papers.")
