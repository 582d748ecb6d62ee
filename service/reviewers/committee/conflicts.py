"""Who must not review which paper, and why."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from collegium.answers.reviewers.committee import Conference, Link
from collegium.answers.reviewers.conflicts_of_interest import (
    ConflictOfInterest,
    Cycle,
    Waiver,
    pair_with_reason,
)
from collegium.answers.reviewers.policy import Policy
from collegium.errors import BusyError, CollegiumError, NotReadyError
from collegium.etl.ledger import ties
from collegium.etl.link.committees import link
from collegium.etl.resolve.committees.alike_places import alike_places
from collegium.graph.analytics.conflicts import find_conflicts, note_inputs, reason_of, stored_conflicts
from collegium.graph.client import Graph
from collegium.notices import Notice, some, warn
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.freshness import Builds
from collegium.service.reviewers.assignment.runs import find_run
from collegium.service.reviewers.committee import conferences, policies
from collegium.service.reviewers.committee.links import relinking, warn_of_doubts
from collegium.service.workspace import Workspace
from collegium.text import fingerprint

PAIRS_AT_ONCE = 10_000_000  # of a larger conference, the conflicts in one transaction could fill Neo4j's heap


def conflicts(workspace: Workspace, name: str, policy: Policy | None = None) -> list[ConflictOfInterest]:
    """Find and store the conflicts. A policy that is given stays in force for the conference."""
    with workspace.writing() as graph:
        conference = conferences.find_conference(workspace, name)
        policy = policy or conference.policy
        with trying_policy(workspace, conference.name, policy):
            found = conflicts_under(workspace, replace(conference, policy=policy))
    if bids := graph.read("reviewers/conflicts/cycles", conference=conference.name, run=None):
        warn(Notice("conflicts.reciprocal_bids", bids=len(bids), conference=conference.name))
    return found


def current_conflicts(workspace: Workspace, name: str) -> list[ConflictOfInterest]:
    """Find the conflicts afresh or, while other work is changing the graph, read those last stored."""
    try:
        return conflicts(workspace, name)
    except BusyError as busy:
        _settle_for_stored(workspace, name, busy)
        return stored_conflicts(workspace.graph, conferences.conference_name(workspace, name))


def bring_up_to_date(workspace: Workspace, name: str) -> None:
    """Find the conflicts again, if anything that they rest on has changed since they were stored."""
    if _are_current(workspace, name):
        return
    try:
        with workspace.writing():
            if not _are_current(workspace, name):
                apply_policy(workspace, conferences.find_conference(workspace, name), quiet=True)
    except BusyError as busy:
        _settle_for_stored(workspace, name, busy)


def _settle_for_stored(workspace: Workspace, name: str, busy: BusyError) -> None:
    """Whoever has the turn may be finding these very conflicts, as another request of one page does."""
    with relinking(workspace):
        if _are_current(workspace, name):
            return
    if _is_large(conferences.find_conference(workspace, name)):
        raise busy  # they may be half written
    warn(Notice("conflicts.last_stored"))


def _are_current(workspace: Workspace, name: str) -> bool:
    conference = conferences.find_conference(workspace, name)
    stored = workspace.graph.ids("analytics/conflicts/inputs", conference=conference.name)
    return stored == [_digest(workspace, conference)]


def stored_waivers(graph: Graph, conference: str) -> list[Waiver]:
    waivers = []
    for row in graph.read("reviewers/conflicts/waivers", conference=conference):
        for part in ("cleared", "remaining"):
            row[part] = [*dict.fromkeys(reason_of(*conflict) for conflict in row[part])]
        waivers.append(Waiver(**row))
    return waivers


@contextmanager
def trying_policy(workspace: Workspace, name: str, policy: Policy | None) -> Iterator[None]:
    """Wrap work that stores the conflicts of a policy, which comes into force only if it succeeds."""
    with workspace.writing():
        conference = conferences.find_conference(workspace, name)
        if not policy or policy == conference.policy:
            yield
            return
        try:
            yield
        except BaseException:
            with suppress(CollegiumError):  # the first error is the one to tell
                apply_policy(workspace, conference, quiet=True)
            raise
        store_policy(workspace, conference.name, policy)


@recorded("set policy", "{conference}")
def store_policy(workspace: Workspace, conference: str, policy: Policy) -> None:
    stored = conferences.POLICY.dump_json(policies.checked(workspace, policy)).decode()
    with changing(workspace, conference) as door:
        door.state("set policy", {ties.POLICY: [ties.Statement((), stored)]})


def cycles(workspace: Workspace, name: str, run: int | None = None) -> list[Cycle]:
    """List reciprocal bids, and the two-person review cycles of a run, by default the latest."""
    conference = conferences.find_conference(workspace, name)
    number = find_run(workspace, name, run).number if conference.runs or run is not None else None
    with suppress(BusyError), workspace.writing():
        apply_policy(workspace, conference, quiet=True)
    return stored_cycles(workspace.graph, conference.name, number)


def stored_cycles(graph: Graph, conference: str, run: int | None) -> list[Cycle]:
    return [Cycle(**row) for row in graph.read("reviewers/conflicts/cycles", conference=conference, run=run)]


def conflicts_under(
    workspace: Workspace, conference: Conference, *, quiet: bool = False
) -> list[ConflictOfInterest]:
    apply_policy(workspace, conference, quiet=quiet)
    return stored_conflicts(workspace.graph, conference.name)


def apply_policy(
    workspace: Workspace, conference: Conference, *, quiet: bool = False, afresh: bool = False
) -> None:
    """Link the people and run the rules, if possible in one transaction. The caller has the turn to write."""
    conference = replace(conference, policy=policies.checked(workspace, conference.policy))
    inputs = _digest(workspace, conference)
    custom = policies.custom_queries(workspace, conference.policy)

    def apply(graph: Graph) -> list[Link]:
        note_inputs(graph, conference.name, None)
        links = link(graph, conference.name)
        find_conflicts(graph, conference, custom, alike_places(graph, conference), afresh=afresh)
        note_inputs(graph, conference.name, inputs)
        return links

    with relinking(workspace):
        if _is_large(conference):
            with Builds(workspace).rewriting("conflicts"):
                links = apply(workspace.graph)
        else:
            links = workspace.graph.transaction(apply)
    if not quiet:
        warn_of_doubts(workspace.graph, conference.name, links)
        if waiting := workspace.graph.read("reviewers/conflicts/waiting", conference=conference.name):
            pairs = [Notice("conflicts.pair", **row) for row in waiting]
            warn(Notice("conflicts.waiting", pairs=some(pairs)))
        if outgrown := [
            waiver for waiver in stored_waivers(workspace.graph, conference.name) if waiver.remaining
        ]:
            pairs = [pair_with_reason(old.reviewer_name, old.paper, old.remaining[0]) for old in outgrown]
            warn(Notice("waivers.outgrown", pairs=some(pairs)))


def refresh(workspace: Workspace, *, afresh: bool) -> str:
    if not (loaded := conferences.list_conferences(workspace)):
        raise NotReadyError(Notice("conflicts.no_conference"))
    counts = []
    for conference in loaded:
        apply_policy(workspace, conference, afresh=afresh)
        (found,) = workspace.graph.read("reviewers/conflicts/count", conference=conference.name)
        counts.append(Notice("conflicts.count", conflicts=found["conflicts"], conference=conference.name))
    return Notice("general.names", names=counts)


def _digest(workspace: Workspace, conference: Conference) -> str:
    return fingerprint(Builds(workspace).digest("conflicts"), conferences.POLICY.dump_json(conference.policy))


def _is_large(conference: Conference) -> bool:
    return conference.submissions * conference.reviewers > PAIRS_AT_ONCE
