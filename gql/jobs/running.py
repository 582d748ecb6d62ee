"""How a resolver starts a job, hands it files, and waits for it."""

import asyncio
from collections.abc import Sequence

from starlette.datastructures import UploadFile

from collegium.errors import CollegiumError, InputError
from collegium.gql.calls import Info, call
from collegium.notices import Notice, warn
from collegium.reports.jobs import DONE, Job
from collegium.service import jobs
from collegium.service.data.uploads import Upload

POLL_SECONDS = 0.25


async def polled(info: Info, key: str) -> Job:
    job = await call(info, jobs.find_job, key)
    info.context.workspace.close()  # opened again, it sees what the job has written
    return job


async def finished(info: Info, job: Job) -> Job:
    """Its warnings and its error become the request's."""
    while not job.ended:
        await asyncio.sleep(POLL_SECONDS)
        job = await polled(info, job.id)
    for warning in job.warnings:
        warn(warning)
    if job.status != DONE:
        error = CollegiumError(job.error or Notice("server.job_cancelled"))
        error.code = job.error_code or "CANCELLED"
        raise error
    return job


def uploads(files: Sequence[object]) -> list[Upload]:
    sent = [Upload(file.filename or "", file.file) for file in files if isinstance(file, UploadFile)]
    if not sent or len(sent) < len(files):
        raise InputError(Notice("server.no_file"))
    return sent
