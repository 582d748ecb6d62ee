"""The library of Cypher queries, which a caller runs by name."""

from typing import Any

import strawberry
from pydantic_core import to_jsonable_python
from strawberry.scalars import JSON

from collegium.errors import InputError
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.types import described
from collegium.service import queries


@strawberry.type(description="What a query of the library takes.")
class LibraryParameter:
    name: str = described("Its key in `parameters`.")
    kind: str = described("text, count, year, author, lab, institution, conference, submission or reviewer.")
    description: str = described("What it means. A name serves in place of an id.")
    required: bool = described("Whether it has no default.")


@strawberry.type(description="A query of the library.")
class LibraryQuery:
    name: str = described("For `libraryRows`.")
    summary: str = described("What it finds.")
    parameters: list[LibraryParameter] = described("What it takes.")
    text: str = described("Its Cypher, for Neo4j Browser.")


@strawberry.type
class LibraryQueries:
    @access.anyone(description="The queries that `libraryRows` runs.")
    def library(self) -> list[LibraryQuery]:
        found: Any = queries.library()
        return found

    @access.anyone(
        description="The rows of a library query, as `collegium cypher NAME --json` gives them. Only its "
        "chairs can name a conference."
    )
    async def library_rows(self, info: Info, name: str, parameters: JSON) -> list[JSON]:
        given: object = parameters
        if not isinstance(given, dict):
            raise InputError('Give the parameters as an object, such as {topic: "isotopes"}.')
        return to_jsonable_python((await call(info, queries.run, name, given)).rows)
