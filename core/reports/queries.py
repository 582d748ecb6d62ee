"""Queries that users run, and their results."""

from dataclasses import dataclass
from typing import Annotated, Any


@dataclass(frozen=True)
class QueryParameter:
    """What a query of the library takes."""

    name: Annotated[str, "Its key in `parameters`."]
    kind: Annotated[str, "text, count, year, author, lab, institution, conference, submission or reviewer."]
    description: Annotated[str, "What it means. A name serves in place of an id."]
    required: Annotated[bool, "Whether it has no default."] = True
    default: str | int | None = None

    def __str__(self) -> str:
        if self.required:
            return self.name
        return f"[{self.name}]" if self.default is None else f"[{self.name}={self.default}]"


@dataclass(frozen=True)
class CypherQuery:
    """A query of the library."""

    name: Annotated[str, "For `libraryRows`."]
    summary: Annotated[str, "What it finds."]
    parameters: Annotated[list[QueryParameter], "What it takes."]
    step: str | None  # the step of `build` whose results it reads
    text: Annotated[str, "Its Cypher, for Neo4j Browser."]


@dataclass(frozen=True)
class NodeSummary:
    """A node in the result of a library query. It has none of the node's other properties."""

    label: str
    id: str
    name: str  # or title
    year: int | None = None

    def __str__(self) -> str:
        return f"{self.name} ({self.year})" if self.year else self.name


@dataclass(frozen=True)
class QueryResult:
    columns: list[str]  # known even where there are no rows
    rows: list[dict[str, Any]]
