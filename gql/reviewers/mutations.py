"""The reviewer fields that change a conference."""

import strawberry

from collegium.assignments import RunSettings
from collegium.gql.calls import Info, call
from collegium.gql.reviewers import inputs, types
from collegium.policy import Policy
from collegium.records import Settlement
from collegium.service import conferences, conflicts, links, reviewers, runs
from collegium.solving import Quotas


@strawberry.type
class ReviewerMutations:
    @strawberry.mutation(description="Assign a conference's reviewers, and store the result as its next run.")
    async def assign(
        self,
        info: Info,
        conference: str,
        per_paper: int,
        max_load: int,
        min_load: int = 0,
        solver: str = "optimal",
        options: inputs.SolverInput | None = None,
        method: str | None = None,
        weights: inputs.WeightsInput | None = None,
        policy: inputs.PolicyInput | None = None,
        force: list[inputs.PairInput] | None = None,
        forbid: list[inputs.PairInput] | None = None,
    ) -> types.Run:
        settings = RunSettings(
            Quotas(per_paper, max_load, min_load),
            inputs.solver_settings(solver, options),
            inputs.scoring(method, weights),
            inputs.constraints(force, forbid),
            await _amended(info, conference, policy),
        )
        return await call(info, reviewers.assign, conference, settings)

    @strawberry.mutation(
        description="Fit a run to the conference as it is now, moving as few pairs as possible."
    )
    async def repair(
        self,
        info: Info,
        conference: str,
        run: int | None = None,
        drop: list[strawberry.ID] | None = None,
        max_load: int | None = None,
        allow_partial: bool = False,
        force: list[inputs.PairInput] | None = None,
        forbid: list[inputs.PairInput] | None = None,
    ) -> types.Comparison:
        base = await call(info, runs.find_run, conference, run)
        changes = {"drop": drop or (), "max_load": max_load, "allow_partial": allow_partial}
        return await call(info, reviewers.repair, base, inputs.constraints(force, forbid), **changes)

    @strawberry.mutation(description="Make a run again from its stored settings, and compare the two.")
    async def rerun(self, info: Info, conference: str, run: int | None = None) -> types.Comparison:
        return await call(info, reviewers.rerun, await call(info, runs.find_run, conference, run))

    @strawberry.mutation(description="Leave reviewers or submissions out of later runs, or bring them back.")
    async def withdraw(
        self,
        info: Info,
        conference: str,
        reviewers: list[strawberry.ID] | None = None,
        papers: list[strawberry.ID] | None = None,
        undo: bool = False,
    ) -> types.Conference:
        await call(
            info, conferences.withdraw, conference, reviewers=reviewers or (), papers=papers or (), undo=undo
        )
        return await call(info, conferences.find_conference, conference)

    @strawberry.mutation(description="Put a policy in force at a conference, and apply it.")
    async def find_conflicts(
        self, info: Info, conference: str, policy: inputs.PolicyInput
    ) -> list[types.ConflictOfInterest]:
        return list(
            await call(info, conflicts.conflicts, conference, await _amended(info, conference, policy))
        )

    @strawberry.mutation(description="Take back a declared conflict, and give those that remain.")
    async def undeclare_conflict(
        self, info: Info, conference: str, paper: strawberry.ID, reviewer: strawberry.ID
    ) -> list[types.ConflictOfInterest]:
        await call(info, conflicts.undeclare, conference, paper, reviewer)
        return list(await call(info, conflicts.conflicts, conference))

    @strawberry.mutation(description="Say who reviewers are, where the matching is in doubt or wrong.")
    async def settle_links(
        self, info: Info, conference: str, settlements: list[inputs.SettlementInput]
    ) -> list[types.Link]:
        return list(
            await call(info, links.settle, conference, [Settlement.parse(vars(e)) for e in settlements])
        )


async def _amended(info: Info, conference: str, changes: inputs.PolicyInput | None) -> Policy | None:
    return inputs.chosen_policy(changes, (await call(info, conferences.find_conference, conference)).policy)
