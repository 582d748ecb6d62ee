"""The works behind an answer."""

from dataclasses import dataclass
from typing import Annotated, Any

from collegium.answers.fields import Id


@dataclass(frozen=True)
class Evidence:
    """A work that supports an answer."""

    id: Annotated[Id, "Its id."]
    title: Annotated[str, "Its title."]
    year: Annotated[int | None, "Its year."]
    score: Annotated[float, "Its similarity to the question. For a rising star, its citations."]
    kind: Annotated[
        str, "paper, patent and so on, a lab's own `description`, or a paper that is only `archived`."
    ] = "paper"


def with_evidence(row: dict[str, Any]) -> dict[str, Any]:
    """A stored answer, with its evidence as records."""
    return row | {"evidence": [Evidence(**work) for work in row["evidence"]]}
