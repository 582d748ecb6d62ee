"""Read jobs, and follow one."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any

import strawberry

from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.jobs.running import POLL_SECONDS, polled
from collegium.reports.jobs import Job
from collegium.service import jobs


@strawberry.type
class JobQueries:
    @access.anyone(description="A job that the caller may see.")
    async def job(self, info: Info, id: strawberry.ID) -> Job:
        return await call(info, jobs.find_job, id)

    @access.anyone(description="The jobs that the caller may see, the newest first.")
    async def jobs(self, info: Info, last: int = 20) -> list[Job]:
        return await call(info, jobs.list_jobs, last)


@strawberry.type(description="What can be followed over a WebSocket, by the protocol graphql-transport-ws.")
class Subscription:
    @access.anyone(description="A job now and after each change, until it ends.", is_subscription=True)
    async def job(self, info: Info, id: strawberry.ID) -> AsyncGenerator[Job, None]:
        sent: Any = None
        while not (sent and sent.ended):
            await info.context.admission.check()
            if (job := await polled(info, id)) != sent:
                sent = job
                yield sent
            await asyncio.sleep(0 if job.ended else POLL_SECONDS)
