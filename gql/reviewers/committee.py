"""The fields by which a chair corrects what is known of a committee."""

import strawberry

from collegium.answers.reviewers.committee import Waiver
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.outputs import output
from collegium.service.reviewers.committee import waivers

OUTPUTS = [output(Waiver)]


@strawberry.type
class CommitteeQueries:
    @access.chairs(description="The conflicts that a chair has cleared, and why.")
    async def waivers(self, info: Info, conference: str) -> list[Waiver]:
        return await call(info, waivers.list_waivers, conference)


@strawberry.type
class CommitteeMutations:
    @access.chairs(description="Clear a pair's conflicts as false, and give all of the conference's waivers.")
    async def waive_conflict(
        self, info: Info, conference: str, paper: strawberry.ID, reviewer: strawberry.ID, reason: str
    ) -> list[Waiver]:
        await call(info, waivers.waive, conference, [(paper, reviewer)], reason)
        return await call(info, waivers.list_waivers, conference)

    @access.chairs(description="Take back a waiver, and give those that remain.")
    async def unwaive_conflict(
        self, info: Info, conference: str, paper: strawberry.ID, reviewer: strawberry.ID
    ) -> list[Waiver]:
        await call(info, waivers.unwaive, conference, [(paper, reviewer)])
        return await call(info, waivers.list_waivers, conference)
