"""How a resolver starts a job, hands it files, and waits for it."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from starlette.datastructures import UploadFile

from collegium.errors import CollegiumError, InputError
from collegium.gql.calls import Info, call
from collegium.reports.jobs import DONE, Job
from collegium.runtime.progress import log
from collegium.service import jobs
from collegium.service.data.uploads import Upload

POLL_SECONDS = 0.25


async def start(info: Info, kind: str, service: Any, arguments: dict[str, Any], **job: Any) -> Any:
    return await call(info, jobs.start, kind, partial(service, **arguments), **job)


async def polled(info: Info, key: str) -> Job:
    job: Job = await call(info, jobs.find_job, key)
    info.context.workspace.close()  # opened again, it sees what the job has written
    return job


async def finished(info: Info, job: Job) -> Job:
    """Its warnings and its error become the request's."""
    while not job.ended:
        await asyncio.sleep(POLL_SECONDS)
        job = await polled(info, job.id)
    for warning in job.warnings:
        log.warning("%s", warning)
    if job.status != DONE:
        error = CollegiumError(job.error or "The job was cancelled.")
        error.code = job.error_code or "CANCELLED"
        raise error
    return job


def uploads(files: Sequence[object]) -> list[Upload]:
    sent = [Upload(each.filename or "", each.file) for each in files if isinstance(each, UploadFile)]
    if not sent or len(sent) < len(files):
        raise InputError("Send files as the parts of a multipart request. A path or a text is no file.")
    return sent
