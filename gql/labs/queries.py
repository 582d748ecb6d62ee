"""The root fields for labs."""

import strawberry

from collegium.answers.labs.matches import DemandMatch, LabMatch, RecordedOutcome, Team
from collegium.errors import InputError
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.labs import inputs
from collegium.service.labs import ask, demands, outcomes
from collegium.tables.records import Demand


@strawberry.type
class LabQueries:
    @access.anyone(description="Which lab can meet this demand? Give its text, or a loaded demand's id.")
    async def lab_matches(
        self,
        info: Info,
        text: str | None = None,
        demand: strawberry.ID | None = None,
        top: int = 10,
        method: str = "hybrid",
        weights: str | None = None,
        matrix: inputs.JudgementMatrix | None = None,
        filter: inputs.LabFilter | None = None,
    ) -> list[LabMatch]:
        if bool(text) == bool(demand):
            raise InputError("Give either text or a demand.")
        how = {"top": top, "method": method, "weights": weights}
        how |= {"judgements": inputs.judgements(matrix), "filters": inputs.filters(filter)}
        if demand:
            return list((await call(info, ask.match_stored, demand, **how))[demand])
        return list((await call(info, ask.match, [Demand.parse({"description": text})], **how))[0])

    @access.anyone(description="The smallest team for a text, a loaded demand, or needs that you have split.")
    async def lab_team(
        self,
        info: Info,
        text: str | None = None,
        demand: strawberry.ID | None = None,
        needs: list[str] | None = None,
        method: str = "hybrid",
        filter: inputs.LabFilter | None = None,
    ) -> Team:
        if sum(map(bool, (text, demand, needs))) != 1:
            raise InputError("Give one of text, demand and needs.")
        if demand:
            text = (await call(info, ask.stored_demands, demand))[0]["description"]
        return await call(info, ask.team, needs or [text], method=method, filters=inputs.filters(filter))

    @access.officers(
        description="Which stored demands suit this lab, or this output? A patent's number serves."
    )
    async def demand_matches(
        self,
        info: Info,
        lab: strawberry.ID | None = None,
        output: strawberry.ID | None = None,
        top: int = 10,
        method: str = "hybrid",
    ) -> list[DemandMatch]:
        return await call(info, demands.suiting_demands, lab=lab, output=output, top=top, method=method)

    @access.officers(description="The recorded outcomes of one demand, or of all.")
    async def outcomes(self, info: Info, demand: strawberry.ID | None = None) -> list[RecordedOutcome]:
        return await call(info, outcomes.list_outcomes, demand)
