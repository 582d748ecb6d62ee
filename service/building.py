"""Compute all that the answers need from what has been loaded."""

from collections.abc import Callable, Collection

from collegium.answers import BuildStep
from collegium.errors import NotReadyError, require_choice
from collegium.graph import analytics
from collegium.progress import log
from collegium.service import conflicts, experts, journals, labs, stars
from collegium.service.workspace import Workspace

STEPS: dict[str, Callable[[Workspace], str]] = {
    "citations": lambda workspace: analytics.derive_citations(workspace.graph),
    "authors": lambda workspace: analytics.derive_authors(workspace.graph),
    "conflicts": conflicts.refresh,
    "experts": experts.train,
    "journals": journals.train,
    "stars": stars.train,
    "labs": labs.train,
}


def build(workspace: Workspace, only: Collection[str] = ()) -> list[BuildStep]:
    """Run every step, or `only` some. One that the data cannot support is skipped, and says why."""
    for name in only:
        require_choice("step", name, STEPS)
    with workspace.writing():
        return [_run(workspace, name) for name in STEPS if name in only or not only]


def _run(workspace: Workspace, name: str) -> BuildStep:
    log.info("Building %s", name)
    try:
        return BuildStep(name, True, STEPS[name](workspace))
    except NotReadyError as error:
        return BuildStep(name, False, str(error))
