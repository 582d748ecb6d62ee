"""The fields that store demands and outcomes."""

import strawberry

from collegium.gql.calls import Info, call
from collegium.gql.labs import types
from collegium.records import Demand
from collegium.service.labs import outcomes


@strawberry.type
class LabMutations:
    @strawberry.mutation(
        description="Store a demand, so that it can have matches and outcomes. Gives its id."
    )
    async def add_demand(
        self,
        info: Info,
        description: str,
        title: str | None = None,
        company: str | None = None,
        id: strawberry.ID | None = None,
    ) -> strawberry.ID:
        demand = Demand.parse({"id": id, "title": title, "description": description, "company": company})
        return await call(info, outcomes.add_demand, demand)

    @strawberry.mutation(
        description="Record contacted, declined or signed, or remove with none. Gives the demand's outcomes."
    )
    async def record_outcome(
        self, info: Info, demand: strawberry.ID, lab: strawberry.ID, status: str, note: str | None = None
    ) -> list[types.Outcome]:
        return await call(info, outcomes.record_outcome, demand, lab, status, note)
