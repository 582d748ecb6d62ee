"""The works that support an answer."""

import strawberry

from collegium.gql.nodes.connections import named
from collegium.gql.types import described


@strawberry.type(description="A work that supports an answer.")
class Evidence:
    id: strawberry.ID = described("Its id.")
    title: str = described("Its title.")
    year: int | None = described("Its year.")
    kind: str = described("paper, patent, project and so on, or `description` for a lab's own.")
    score: float = described("Its similarity to the question. For a rising star, its citations.")
    paper = named(
        "Paper", "Its node, if it is a paper.", lambda work: work.id if work.kind == "paper" else None
    )
    output = named(
        "Output", "Its node, if it is another output.", lambda work: None if work.kind == "paper" else work.id
    )
