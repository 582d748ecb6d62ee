"""The root fields for labs."""

import strawberry

from collegium.answers.labs.matches import DemandMatch, LabMatch, RecordedOutcome, Team
from collegium.answers.labs.options import Matching
from collegium.errors import InputError
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.labs import inputs
from collegium.notices import Notice
from collegium.service.labs import ask, demands, outcomes, read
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
            raise InputError(Notice("labs.text_or_demand"))
        matching = Matching(method, weights, inputs.judgements(matrix), inputs.filters(filter))
        if demand:
            found = await call(info, ask.advise_stored, demand, matching, top=top, teams=False)
        else:
            typed = [Demand.parse({"description": text})]
            found = await call(info, ask.advise, typed, matching, top=top, teams=False)
        return found[0].matches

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
            raise InputError(Notice("labs.text_demand_or_needs"))
        if demand:
            text = (await call(info, read.stored_demands, demand))[0].description
        matching = Matching(method, filters=inputs.filters(filter))
        return await call(info, ask.team, needs or [text or ""], matching)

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
