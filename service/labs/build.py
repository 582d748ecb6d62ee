"""The labs step of a build: groups where there are no labs, the index, learned weights and stored matches."""

from collections.abc import Sequence
from contextlib import suppress

from collegium import limits
from collegium.answers.labs.matches import Group
from collegium.answers.labs.options import KINDS, Matching
from collegium.errors import NotReadyError, require_range
from collegium.graph.analytics.groups import find_groups
from collegium.graph.client import Graph, Row
from collegium.ml.encoding import NO_MODEL
from collegium.ml.encoding.backlog import Stage
from collegium.ml.labs.index import build_index
from collegium.ml.labs.learning import Example, learn_weights
from collegium.ml.labs.meaning import LACKING, embed_works
from collegium.ml.store import Parts
from collegium.notices import warn
from collegium.runtime.progress import announce
from collegium.service.build.backlog import catch_up
from collegium.service.build.provenance import noting_loads
from collegium.service.data.changes import recorded
from collegium.service.freshness import EVERYTHING, Change, Result
from collegium.service.labs.ask import match_stored
from collegium.service.labs.matcher import LEARNED, Matcher
from collegium.service.labs.outcomes import cases
from collegium.service.workspace import Workspace

RECENT_YEARS = 5
LEAST_MEMBERS = 3


def build(workspace: Workspace, change: Change) -> Result:
    if change.within("demands", "outcomes"):
        return Result("; ".join(["the index is up to date", *_match(workspace)]))
    graph = workspace.graph
    if (found := provisional_groups(graph)) is not None:
        graph.transaction(lambda inside: _replace_groups(inside, found, provisional=True))
    graph.write("labs/groups/rehead")
    return _index(workspace)


def provisional_groups(graph: Graph) -> list[Row] | None:
    """Those that a build proposes by itself, or None if it leaves in place those that a user asked for."""
    (state,) = graph.read("labs/groups/state")
    if state["requested"]:
        return None
    try:
        return [] if state["loaded"] else find_groups(graph, RECENT_YEARS, LEAST_MEMBERS)
    except NotReadyError as error:
        warn(f"There are no labs, and {error}")
        return []


@recorded("propose groups")
def propose_groups(
    workspace: Workspace, *, years: int = RECENT_YEARS, least_members: int = LEAST_MEMBERS
) -> list[Group]:
    """Replace the inferred groups, and index them in full. Builds leave these as they are."""
    require_range("--years", years, 1, limits.RECENT_YEARS)
    require_range("--min-members", least_members, 2, limits.AUTHORS)
    with workspace.writing() as graph:
        if not (found := find_groups(graph, years, least_members)):
            raise NotReadyError(
                f"No {least_members} authors outside the loaded labs have written together at one "
                f"institution in the last {years} years. Groups need years and affiliations."
            )
        rows = graph.transaction(lambda inside: _replace_groups(inside, found, provisional=False))
        result = _index(workspace)
    announce(f"Built {_finished(workspace, result).detail}")
    return [Group(**row) for row in rows]


@recorded("clear groups")
def forget_groups(workspace: Workspace) -> str:
    """Go back to what a build does by itself."""
    with workspace.writing() as graph:
        graph.write("labs/groups/demote")
        result = build(workspace, EVERYTHING)
    return _finished(workspace, result).detail


def _finished(workspace: Workspace, result: Result) -> Result:
    return catch_up(workspace, {"labs": result}, lambda _: _index(workspace))["labs"]


def _replace_groups(graph: Graph, groups: Sequence[Row], *, provisional: bool) -> list[Row]:
    graph.write("labs/groups/clear")
    return graph.write_batches("labs/groups/write", groups, provisional=provisional or None)


def _index(workspace: Workspace) -> Result:
    graph, settings = workspace.graph, workspace.settings
    labs = graph.read("labs/labs")
    # Encoding a whole corpus takes long, which nobody who only asked for a build expects.
    unasked = bool(labs) and all(lab["provisional"] for lab in labs)
    backlog: tuple[Stage, ...] = ()

    def embed(texts: Sequence[str]) -> Parts:
        nonlocal backlog
        spaces, backlog = embed_works(texts, settings)
        return spaces

    encoding = None if unasked or settings.encoder == NO_MODEL else embed
    with noting_loads(workspace, "labs"):  # `groups` makes an index too
        parts = workspace.models.rebuild(
            "labs", lambda: build_index(labs, graph.read("labs/unowned"), encoding)
        )
    outputs = int((parts["kinds"] != KINDS.index("description")).sum())
    done = [f"an index of {len(labs):,} {'inferred groups' if unasked else 'labs'} and {outputs:,} outputs"]
    if unasked:
        done[0] += ", by words alone until you run `collegium groups`"
    elif not parts.keys() & {"english", "multilingual"}:
        done[0] += ", by words alone"
    return Result("; ".join(done + _match(workspace)), LACKING in parts, backlog)


def _match(workspace: Workspace) -> list[str]:
    """What follows from the index, the demands and their outcomes."""
    if not Matcher(workspace, Matching()).index.labs:
        return []
    done = []
    with suppress(NotReadyError):  # `--weights learned` says what it needs
        workspace.models.rebuild(LEARNED, lambda: _learn(workspace))
        done.append("weights learned from outcomes")
    return [*done, f"matches for {len(match_stored(workspace)):,} demands"]


def _learn(workspace: Workspace) -> Parts:
    matcher = Matcher(workspace, Matching(), stored=True)
    found = cases(workspace, matcher)
    return {"weights": learn_weights([Example.of(matcher.score(asked), told) for asked, told in found])}
