"""Queries that users run, and their results."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    description: str
    required: bool = True
    default: str | int | None = None

    def __str__(self) -> str:
        if self.required:
            return self.name
        return f"[{self.name}]" if self.default is None else f"[{self.name}={self.default}]"


@dataclass(frozen=True)
class Query:
    """Cypher, and what its opening comment declares."""

    name: str
    summary: str
    parameters: list[Parameter]
    step: str | None  # the step of `build` whose results it reads
    text: str


@dataclass(frozen=True)
class Mention:
    """A node in the result of a library query. It has none of the node's other properties."""

    label: str
    id: str
    name: str  # or title
    year: int | None = None

    def __str__(self) -> str:
        return f"{self.name} ({self.year})" if self.year else self.name


@dataclass(frozen=True)
class Rows:
    columns: list[str]  # known even where there are no rows
    rows: list[dict[str, Any]]
