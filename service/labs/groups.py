"""Propose research groups from co-authorship, to stand beside the loaded labs, or forget them again."""

from collegium import limits
from collegium.answers.labs.matches import ProposedGroup
from collegium.answers.labs.options import LEAST_MEMBERS, RECENT_YEARS
from collegium.errors import NotReadyError, require_range
from collegium.graph.analytics.groups import find_groups
from collegium.notices import Notice
from collegium.runtime.progress import announce
from collegium.service.build.late_encoding import catch_up
from collegium.service.data.changes import recorded
from collegium.service.freshness import EVERYTHING, Result
from collegium.service.labs.build import build, index_labs
from collegium.service.labs.store import replace_groups
from collegium.service.workspace import Workspace


@recorded("propose groups")
def propose_groups(
    workspace: Workspace, *, years: int = RECENT_YEARS, least_members: int = LEAST_MEMBERS
) -> list[ProposedGroup]:
    """Replace the inferred groups, and index them by words and by meaning. Later builds keep these groups."""
    require_range("The number of recent years", years, 1, limits.RECENT_YEARS)
    require_range("The least number of members", least_members, 2, limits.AUTHORS)
    with workspace.writing() as graph:
        if not (found := find_groups(graph, years, least_members)):
            raise NotReadyError(Notice("labs.no_groups", members=least_members, years=years))
        rows = replace_groups(graph, found, provisional=False)
        result = index_labs(workspace)
    announce(Notice("labs.built", what=_finish_encoding(workspace, result)))
    return [ProposedGroup(**row) for row in rows]


@recorded("clear groups")
def forget_groups(workspace: Workspace) -> str:
    """Go back to the groups that a build proposes by itself, if any, and say what was built."""
    with workspace.writing() as graph:
        graph.write("labs/groups/demote")
        result = build(workspace, EVERYTHING)
    return _finish_encoding(workspace, result)


def _finish_encoding(workspace: Workspace, result: Result) -> str:
    return catch_up(workspace, {"labs": result}, lambda _: index_labs(workspace))["labs"].detail
