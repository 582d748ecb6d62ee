"""The chair's word that a pair's conflicts are false. It holds until it is taken back."""

from collections.abc import Sequence

from collegium import limits
from collegium.answers.reviewers.conflicts_of_interest import Waiver
from collegium.errors import InputError, NotFoundError, require_range
from collegium.etl.ledger.ties import WAIVERS, Statement
from collegium.graph.analytics.waivers import can_be_waived, grounds_of, is_own_paper
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, warn
from collegium.service.admin.registry import now
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.data.erase.kept_marks import redacted
from collegium.service.reviewers.committee.conferences import Members, conference_name
from collegium.service.reviewers.committee.conflicts import bring_up_to_date, stored_waivers
from collegium.service.workspace import Workspace
from collegium.text import tidy

Pairs = Sequence[tuple[str, str]]  # of a paper and a reviewer


def list_waivers(workspace: Workspace, name: str) -> list[Waiver]:
    name = conference_name(workspace, name)
    bring_up_to_date(workspace, name)
    return stored_waivers(workspace.graph, name)


@recorded("waive conflict", "{name}: {pairs}")
def waive(workspace: Workspace, name: str, pairs: Pairs, reason: str) -> None:
    """Clear the conflicts that these pairs have now. If one pair is refused, nothing changes."""
    name = conference_name(workspace, name)
    if not (reason := tidy(reason)):
        raise InputError(Notice("waivers.no_reason"))
    require_range("The length of a reason", len(reason), 1, limits.NAME_CHARACTERS)
    word = {"reason": redacted(workspace.settings.home, reason), "by": workspace.caller.name, "made": now()}
    with changing(workspace, name) as door:
        keys = _by_ids(door.graph, name, pairs)
        bring_up_to_date(workspace, name)
        said = [Statement(key, word | {"grounds": _grounds(door.graph, name, *key)}) for key in keys]
        door.state("waive conflict", {WAIVERS: said})


@recorded("unwaive conflict", "{name}: {pairs}")
def unwaive(workspace: Workspace, name: str, pairs: Pairs) -> None:
    name = conference_name(workspace, name)
    with changing(workspace, name) as door:
        said = []
        for paper, reviewer in _by_ids(door.graph, name, pairs):
            if not (ending := endings(door.graph, name, paper, reviewer)):
                raise NotFoundError(Notice("waivers.not_waived", paper=paper, reviewer=reviewer))
            said += ending
        door.state("unwaive conflict", {WAIVERS: said})


def endings(graph: Graph, conference: str, paper: str, reviewer: str) -> list[Statement]:
    """The statements that end a pair's waiver, under whichever listing of the reviewer it was given."""
    listings = graph.ids("reviewers/listings", conference=conference, reviewers=[reviewer])
    waived = WAIVERS.stored(graph, conference)
    return [Statement((paper, key), None) for key in listings if (paper, key) in waived]


def _by_ids(graph: Graph, conference: str, pairs: Pairs) -> list[tuple[str, str]]:
    members = Members(graph, conference)
    return [*dict.fromkeys((members.paper(paper), members.reviewer(reviewer)) for paper, reviewer in pairs)]


def _grounds(graph: Graph, conference: str, paper: str, reviewer: str) -> list[str]:
    rows = graph.read("reviewers/conflicts/of_pair", conference=conference, paper=paper, reviewer=reviewer)
    if not rows:
        warn(Notice("waivers.no_conflict", paper=paper, reviewer=reviewer))
    for row in rows:
        _check(row, conference, paper)
    return sorted({ground for row in rows for ground in grounds_of(row["conflict"])})


def _check(row: GraphRow, conference: str, paper: str) -> None:
    conflict, pair = row["conflict"], {"paper": paper, "reviewer": row["name"]}
    if not can_be_waived(conflict, row["settled"]):
        code = "waivers.perhaps_own_paper" if conflict["certain"] is False else "waivers.own_paper"
        raise InputError(Notice(code, conference=conference, **pair))
    if is_own_paper(conflict):
        warn(Notice("waivers.namesakes_paper", **pair))
    elif conflict["rule"] in ("declared", "bid"):
        warn(Notice("waivers.was_declared", **pair))
