"""The fields by which a chair corrects what is known of a committee."""

import strawberry

from collegium.access import CHAIR
from collegium.answers.reviewers.committee import NearDuplicate, ProfilePaper, ReviewerHarvest
from collegium.answers.reviewers.conflicts_of_interest import Waiver
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.outputs import output
from collegium.reports.jobs import Job
from collegium.service import jobs
from collegium.service.jobs.control import Task
from collegium.service.reviewers.committee import conferences, duplicates, profiles, reviewer_harvest, waivers

OUTPUTS = [*map(output, (NearDuplicate, ProfilePaper, ReviewerHarvest, Waiver))]


@strawberry.type
class CommitteeQueries:
    @access.chairs(description="The conflicts that a chair has cleared, and why.")
    async def waivers(self, info: Info, conference: str) -> list[Waiver]:
        return await call(info, waivers.list_waivers, conference)

    @access.chairs(description="The submissions that are nearly the same, the most alike first.")
    async def near_duplicates(self, info: Info, conference: str) -> list[NearDuplicate]:
        return await call(info, duplicates.near_duplicates, conference)

    @access.chairs(description="The papers from which a reviewer's expertise is judged, the latest first.")
    async def reviewer_profile(
        self, info: Info, conference: str, reviewer: strawberry.ID
    ) -> list[ProfilePaper]:
        return await call(info, profiles.profile, conference, reviewer)


@strawberry.type
class CommitteeMutations:
    @access.chairs(
        description="Find the reviewers in OpenAlex, and load their papers for this conference alone. Only "
        "their names, ORCIDs and institutions are sent. With `full`, all are sought and fetched again."
    )
    async def start_reviewer_harvest(
        self,
        info: Info,
        conference: str,
        first_year: int | None = None,
        last_year: int | None = None,
        limit: int | None = None,
        full: bool = False,
    ) -> Job:
        name = await call(info, conferences.conference_name, conference)
        task = Task(
            reviewer_harvest.harvest_reviewers,
            name,
            first_year=first_year,
            last_year=last_year,
            limit=limit,
            full=full,
        )
        return await call(info, jobs.start, "harvest", task, role=CHAIR, conference=name)

    @access.chairs(description="Leave papers out of a reviewer's profile, by id or DOI, or count them again.")
    async def leave_out_papers(
        self,
        info: Info,
        conference: str,
        reviewer: strawberry.ID,
        papers: list[strawberry.ID],
        undo: bool = False,
    ) -> list[ProfilePaper]:
        await call(info, profiles.leave_out, conference, reviewer, papers, undo=undo)
        return await call(info, profiles.profile, conference, reviewer)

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
