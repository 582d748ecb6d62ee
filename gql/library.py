"""The library of Cypher queries, which a caller runs by name."""

import strawberry
from pydantic_core import to_jsonable_python
from strawberry.scalars import JSON

from collegium.errors import InputError
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.outputs import output
from collegium.gql.wording import wording
from collegium.notices import Notice, worded
from collegium.reports.queries import CypherQuery, QueryParameter
from collegium.service import queries

OUTPUTS = [output(CypherQuery, called="LibraryQuery"), output(QueryParameter, called="LibraryParameter")]


@strawberry.type
class LibraryQueries:
    @access.anyone(description="The queries that `libraryRows` runs.")
    def library(self) -> list[CypherQuery]:
        return queries.library()

    @access.anyone(
        description="The rows of a library query, as `collegium cypher NAME --json` gives them. Only its "
        "chairs can name a conference."
    )
    async def library_rows(self, info: Info, name: str, parameters: JSON) -> list[JSON]:
        given: object = parameters
        if not isinstance(given, dict):
            raise InputError(Notice("server.parameters_no_object"))
        found = await call(info, queries.run, name, given)
        return [JSON(row) for row in to_jsonable_python(worded(found.rows, wording.get()))]
