"""The root fields for labs."""

import strawberry

from collegium.errors import InputError
from collegium.gql.calls import Info, call
from collegium.gql.labs import types
from collegium.records import Demand
from collegium.service import labs


@strawberry.type
class LabQueries:
    @strawberry.field(description="Which lab can meet this demand? Give its text, or a loaded demand's id.")
    async def lab_matches(
        self,
        info: Info,
        text: str | None = None,
        demand: strawberry.ID | None = None,
        top: int = 10,
        method: str = "bm25",
    ) -> list[types.LabMatch]:
        if bool(text) == bool(demand):
            raise InputError("Give either text or a demand.")
        if demand:
            return list((await call(info, labs.match_stored, demand, top=top, method=method))[demand])
        asked = Demand.parse({"description": text})
        return list((await call(info, labs.match, [asked], top=top, method=method))[0])
