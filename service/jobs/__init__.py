"""Long work for callers of the API. Each job has a process of its own, which outlives the server's."""

from collegium.service.jobs.control import cancel, start
from collegium.service.jobs.store import download, downloads, find_job, forget_ended, list_jobs

__all__ = ["cancel", "download", "downloads", "find_job", "forget_ended", "list_jobs", "start"]
