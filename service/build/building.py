"""Compute all that the answers need from what has been loaded, and no more than has changed."""

from collections.abc import Callable, Collection

from collegium.errors import NotReadyError, require_choice
from collegium.graph.analytics import derived
from collegium.notices import Notice
from collegium.reports.builds import BuildStep
from collegium.runtime.progress import announce
from collegium.service.build.late_encoding import catch_up
from collegium.service.build.provenance import noting_loads
from collegium.service.data.changes import recorded
from collegium.service.data.cut_loads import warn_of_cut_loads
from collegium.service.data.identity import resolve_authors
from collegium.service.freshness import EVERYTHING, Builds, Change, Result
from collegium.service.recommenders import RECOMMENDERS
from collegium.service.reviewers.committee import conflicts
from collegium.service.workspace import Workspace

UP_TO_DATE = Notice("builds.up_to_date")


def _citations(workspace: Workspace, change: Change) -> Result:
    return Result(derived.derive_citations(workspace.graph, afresh=change.afresh))


def _authors(workspace: Workspace, change: Change) -> Result:
    # Joining two institutions changes affiliations, and marks no author.
    afresh = change.afresh or "institutions" in change.inputs
    return Result(derived.derive_authors(workspace.graph, afresh=afresh))


STEPS: dict[str, Callable[[Workspace, Change], Result]] = {
    "citations": _citations,
    "authors": _authors,
    "conflicts": lambda workspace, change: Result(conflicts.refresh(workspace, afresh=change.afresh)),
    **{recommender.step: recommender.build for recommender in RECOMMENDERS},
}


@recorded("build", "{only}")
def build(workspace: Workspace, only: Collection[str] = (), *, force: bool | None = None) -> list[BuildStep]:
    """Bring every step up to date, or `only` some. One that the data cannot support is skipped, and says why.

    With `force`, which is the default for steps that are named, nothing of an earlier build is kept.
    A forced build of everything also resolves the authors again.
    Where much is left to encode, every step first gives a model that answers without it.
    """
    for name in only:
        require_choice("step", name, STEPS)
    force = bool(only) if force is None else force
    if force and not only:
        resolve_authors(workspace)
    with workspace.writing() as graph:
        warn_of_cut_loads(workspace)
        derived.label_uncounted(graph)
        workspace.models.remove_drafts()
        builds = Builds(workspace)
        results = {name: _run(workspace, builds, name, force) for name in STEPS if name in only or not only}
    results = catch_up(workspace, results, lambda name: _run(workspace, Builds(workspace), name, False))
    return [BuildStep(name, not result.skipped, result.detail) for name, result in results.items()]


def built_answers(workspace: Workspace) -> list[str]:
    return [recommender.name for recommender in RECOMMENDERS if workspace.models.size(recommender.step)]


def _run(workspace: Workspace, builds: Builds, name: str, force: bool) -> Result:
    change = EVERYTHING if force else builds.change(name)
    if not change.inputs:
        return Result(UP_TO_DATE)
    announce(Notice("builds.building", step=name))
    if change.afresh:
        builds.invalidate(name)
    try:
        with noting_loads(workspace, name):
            result = STEPS[name](workspace, change)
    except NotReadyError as error:
        builds.forget(name)
        return Result(error.notice, skipped=True)
    finally:
        workspace.models.close()  # the next step needs the room
    builds.record(name, result)
    return result
