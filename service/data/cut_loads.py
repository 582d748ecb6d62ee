"""The loads that were cut short, and have been neither finished nor undone."""

from pathlib import PurePath

from collegium.access import OFFICER
from collegium.answers.reports import CutLoad, PastLoad
from collegium.answers.upkeep import Check
from collegium.progress import log
from collegium.service.data.at_work import is_at_work
from collegium.service.loading import past_loads
from collegium.service.workspace import Workspace
from collegium.settings import Settings


def cut_loads(workspace: Workspace) -> list[CutLoad]:
    """A chair is told of those of their conferences, and an officer of those of none."""
    home, caller = workspace.settings.home, workspace.caller
    idle = {load.id for load in _unfinished(workspace) if not is_at_work(home, load.id)}
    # Read again, for one may have ended well between the first reading and the look at its lock.
    return [
        CutLoad(load.id, [PurePath(file).name for file in load.files], load.conference)
        for load in (_unfinished(workspace) if idle else ())
        if load.id in idle and (caller.chairs(load.conference) if load.conference else caller.has(OFFICER))
    ]


def warn_of_cut_loads(workspace: Workspace) -> None:
    for load in cut_loads(workspace):
        log.warning("%s %s", load.message, load.mend)


def check_loads(settings: Settings, graph_id: str | None) -> Check:
    """For `doctor`, which gives no id if the graph cannot be opened without a change."""
    if not graph_id:
        return Check(
            "loads", "skipped", "The graph cannot be read.", "Run `collegium doctor` again when it can."
        )
    with Workspace(settings) as workspace:
        if not (cut := cut_loads(workspace)):
            return Check("loads", "ok", "None was cut short.")
    return Check(
        "loads", "warning", " ".join(load.message for load in cut), " ".join(load.mend for load in cut)
    )


def _unfinished(workspace: Workspace) -> list[PastLoad]:
    return [load for load in past_loads(workspace) if not load.finished]
