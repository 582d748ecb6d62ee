"""GraphQL's view of `collegium.answers.labs`."""

import strawberry

from collegium.gql.types import RANK, TERMS, WEAK, Evidence, described


@strawberry.type(description="A lab that can meet a demand.")
class LabMatch:
    id: strawberry.ID
    name: str
    institution: str | None
    rank: int = described(RANK)
    score: float = described("How much of the demand's wording the lab's work covers, from 0 to 1.")
    weak: bool = described(WEAK)
    terms: list[str] = described(TERMS)
    evidence: list[Evidence] = described("The lab's closest outputs.")
