"""The reviewer fields that change a conference, and store no run."""

import strawberry

from collegium.answers.reviewers.assignments import Pin
from collegium.answers.reviewers.committee import Conference, Link
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.run_exports import RunExport
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.nodes.connections import fetch
from collegium.gql.nodes.types import Submission
from collegium.gql.reviewers import inputs
from collegium.service.reviewers.assignment import publishing, runs
from collegium.service.reviewers.committee import conferences, conflicts, declaring, links
from collegium.service.reviewers.committee.pins import set_pins
from collegium.tables.records import Bid, Conflict, Settlement


@strawberry.type
class ReviewerMutations:
    @access.chairs(description="Leave reviewers or submissions out of later runs, or bring them back.")
    async def withdraw(
        self,
        info: Info,
        conference: str,
        reviewers: list[strawberry.ID] | None = None,
        papers: list[strawberry.ID] | None = None,
        undo: bool = False,
    ) -> Conference:
        await call(
            info, conferences.withdraw, conference, reviewers=reviewers or (), papers=papers or (), undo=undo
        )
        return await call(info, conferences.find_conference, conference)

    @access.chairs(
        description="A run for hotcrp, easychair, cmt or openreview, or as `lists`; by default the "
        "conference's `system`. It carries the removals `since` a run: by default the last one exported, "
        "and with 0 none."
    )
    async def export_run(
        self,
        info: Info,
        conference: str,
        run: int | None = None,
        role: str | None = None,
        system: str | None = None,
        since: int | None = None,
    ) -> RunExport:
        found = await call(info, runs.find_run, conference, run, role)
        return await call(info, publishing.export_upload, found, system, None, since)

    @access.chairs(description="Put a policy in force at a conference, and apply it.")
    async def find_conflicts(
        self, info: Info, conference: str, policy: inputs.PolicyInput
    ) -> list[ConflictOfInterest]:
        in_force = (await call(info, conferences.find_conference, conference)).policy
        return await call(info, conflicts.conflicts, conference, inputs.chosen_policy(policy, in_force))

    @access.chairs(description="Take back a declared conflict, and give those that remain.")
    async def undeclare_conflict(
        self, info: Info, conference: str, paper: strawberry.ID, reviewer: strawberry.ID
    ) -> list[ConflictOfInterest]:
        await call(info, declaring.undeclare, conference, paper, reviewer)
        return await call(info, conflicts.current_conflicts, conference)

    @access.chairs(description="Say who reviewers are, where the matching is in doubt or wrong.")
    async def settle_links(
        self, info: Info, conference: str, settlements: list[inputs.SettlementInput]
    ) -> list[Link]:
        given = [Settlement.parse(vars(settlement)) for settlement in settlements]
        return await call(info, links.settle, conference, given)

    @access.chairs(description="Declare a conflict, and give all of the conference's.")
    async def declare_conflict(
        self,
        info: Info,
        conference: str,
        paper: strawberry.ID,
        reviewer: strawberry.ID,
        reason: str | None = None,
    ) -> list[ConflictOfInterest]:
        declared = Conflict.parse({"paper": paper, "reviewer": reviewer, "reason": reason})
        await call(info, declaring.declare_conflict, conference, declared)
        return await call(info, conflicts.current_conflicts, conference)

    @access.chairs(
        description="Set a bid: a number, or a word such as yes, maybe, no or conflict. Null removes it."
    )
    async def set_bid(
        self,
        info: Info,
        conference: str,
        paper: strawberry.ID,
        reviewer: strawberry.ID,
        bid: str | None = None,
    ) -> Submission:
        given = Bid.parse({"paper": paper, "reviewer": reviewer, "bid": bid})
        return await fetch(info, "Submission", *await call(info, declaring.set_bid, conference, given))

    @access.chairs(description="Pin, forbid or free pairs for every later run, and give all that stand.")
    async def set_pins(self, info: Info, conference: str, pins: list[inputs.PinInput]) -> list[Pin]:
        return await call(info, set_pins, conference, [Pin(**vars(pin)) for pin in pins])
