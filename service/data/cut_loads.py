"""The loads that were cut short, and have been neither finished nor undone."""

from pathlib import Path, PurePath

from collegium.access import OFFICER
from collegium.graph.client import Graph
from collegium.notices import Notice, warn
from collegium.reports.loads import CutLoad
from collegium.reports.upkeep import Check
from collegium.service.data.at_work import is_at_work
from collegium.service.workspace import Workspace


def cut_loads(workspace: Workspace) -> list[CutLoad]:
    """A chair is told of those of their conferences, and an officer of those of none."""
    caller = workspace.caller
    return [
        load
        for load in _cut(workspace.graph, workspace.settings.home)
        if (caller.chairs(load.conference) if load.conference else caller.has(OFFICER))
    ]


def warn_of_cut_loads(workspace: Workspace) -> None:
    for load in cut_loads(workspace):
        warn(Notice("general.both", first=load.message, second=load.mend))


def check_loads(graph: Graph | None, home: Path) -> Check:
    """For `doctor`, which gives no graph if it cannot be opened without a change."""
    if not graph:
        return Check(
            "loads", "skipped", "The graph cannot be read.", "Run `collegium doctor` again when it can."
        )
    if not (cut := _cut(graph, home)):
        return Check("loads", "ok", "None was cut short.")
    return Check(
        "loads", "warning", " ".join(load.message for load in cut), " ".join(load.mend for load in cut)
    )


def _cut(graph: Graph, home: Path) -> list[CutLoad]:
    idle = {load for load in graph.ids("ledger/unfinished") if not is_at_work(home, load)}
    # Read again, for one may have ended well between the first reading and the look at its lock.
    return [
        CutLoad(load["id"], [PurePath(file).name for file in load["files"]], load["conference"])
        for load in (graph.read("ledger/loads") if idle else ())
        if load["id"] in idle and not load["finished"]
    ]
