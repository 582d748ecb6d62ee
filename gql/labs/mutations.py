"""The fields that edit labs, demands and outcomes."""

import strawberry

from collegium.answers.labs.matches import RecordedOutcome
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.nodes import types as nodes
from collegium.gql.nodes.connections import fetch
from collegium.gql.reviewers.inputs import AuthorInput
from collegium.service.labs import editing, outcomes
from collegium.tables.records import Demand, Lab


@strawberry.type
class LabMutations:
    @access.officers(description="Store a demand, or replace the one with this id. Gives its id.")
    async def add_demand(
        self,
        info: Info,
        description: str,
        title: str | None = None,
        company: str | None = None,
        id: strawberry.ID | None = None,
        core_need: str | None = None,
    ) -> strawberry.ID:
        values = {"id": id, "title": title, "description": description, "company": company}
        demand = Demand.parse(values | {"core_need": core_need})
        return strawberry.ID(await call(info, editing.add_demand, demand))

    @access.officers(
        description="Say what of a stored demand is matched from now on, a sentence on each line. Without "
        "`coreNeed`, the need is found again. Gives its id."
    )
    async def keep_need(
        self, info: Info, demand: strawberry.ID, core_need: str | None = None
    ) -> strawberry.ID:
        return strawberry.ID(await call(info, editing.keep_need, demand, core_need))

    @access.officers(
        description="Record contacted, declined or signed, or remove with none. An empty note erases the "
        "earlier one. Gives the demand's outcomes."
    )
    async def record_outcome(
        self, info: Info, demand: strawberry.ID, lab: strawberry.ID, status: str, note: str | None = None
    ) -> list[RecordedOutcome]:
        return await call(info, outcomes.record_outcome, demand, lab, status, note)

    @access.officers(description="Delete a demand, with its matches and outcomes. Gives its id.")
    async def delete_demand(self, info: Info, id: strawberry.ID) -> strawberry.ID:
        return strawberry.ID(await call(info, editing.delete_demand, id))

    @access.officers(
        description="Add a lab, or replace all that is said of the one with this id but for its outputs. "
        "Matches follow at the next build."
    )
    async def save_lab(
        self,
        info: Info,
        name: str,
        id: strawberry.ID | None = None,
        institution: str | None = None,
        region: str | None = None,
        description: str | None = None,
        members: list[AuthorInput] | None = None,
    ) -> nodes.Lab:
        values = {"id": id, "name": name, "institution": institution, "region": region}
        lab = Lab.parse(values | {"description": description, "members": [*map(vars, members or ())]})
        return await fetch(info, "Lab", await call(info, editing.save_lab, lab))

    @access.officers(
        description="Delete a lab, its outcomes, and the outputs that no other lab has. Papers and exported "
        "patents stay. Gives its id."
    )
    async def delete_lab(self, info: Info, id: strawberry.ID) -> strawberry.ID:
        return strawberry.ID(await call(info, editing.delete_lab, id))
