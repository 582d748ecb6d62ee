"""Remove what was made from deleted data and would outlast it: vectors, models and conflicts' reasons."""

import shutil
from collections.abc import Collection, Iterator
from pathlib import Path

from collegium.errors import InputError
from collegium.graph.analytics.conflicts import clear_findings
from collegium.graph.client import Graph
from collegium.notices import Notice, warn
from collegium.reports.loads import PastEdit, PastLoad
from collegium.service.build.provenance import may_have_read
from collegium.service.freshness import READS, Builds
from collegium.service.reviewers.committee.conferences import list_conferences
from collegium.service.workspace import Workspace
from collegium.tables.declarations import LOADED_TABLES


def remove_leftovers(workspace: Workspace, undone: PastLoad | PastEdit | None = None) -> list[str]:
    """Call it after anything was taken away, while holding the turn to write and outside a transaction.

    Return the steps that lost their models, for `build_again` once the turn is given back.
    """
    _prune_vectors(workspace)
    if not undone or undone.pool:
        return []
    kinds = _tables_of(workspace, undone)
    steps = [step for step, reads in READS.items() if not kinds.isdisjoint(reads.data)]
    models = workspace.models
    lost = [step for step in steps if models.size(step) and may_have_read(workspace, step, undone.id)]
    remove_models(models.folder, lost)
    if "conflicts" in steps:
        find_conflicts_again(workspace)
    return lost


def built_steps(workspace: Workspace) -> list[str]:
    """The steps whose results this home holds, even from before it kept a record, and those they rest on."""
    return _with_prerequisites([*Builds(workspace).built, *filter(workspace.models.size, READS)])


def build_again(workspace: Workspace, steps: Collection[str], *, force: bool = False) -> None:
    """Replace the models that were removed, after bringing what they rest on up to date."""
    if steps:
        from collegium.service.build import building

        building.build(workspace, _with_prerequisites(steps), force=force)


def _with_prerequisites(steps: Collection[str]) -> list[str]:
    wanted = set(steps)
    for step in reversed(READS):
        wanted.update(READS[step].steps if step in wanted else ())
    return [step for step in READS if step in wanted]


def remove_models(folder: Path, steps: Collection[str]) -> None:
    """Delete the models of these steps. Each of their files and drafts has the step's name in its own."""
    for path in {path for step in steps for path in folder.glob(f"*{step}*")}:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def find_conflicts_again(workspace: Workspace) -> None:
    """Find the stored conflicts afresh, since their reasons quote titles and names."""
    if not (names := workspace.graph.ids("data/with_findings")):
        return
    from collegium.service.reviewers.committee.conflicts import apply_policy

    for conference in (known for known in list_conferences(workspace) if known.name in names):
        try:
            apply_policy(workspace, conference, quiet=True)
        except InputError as error:
            warn(Notice("loads.find_conflicts_again", conference=conference.name, cause=error))
            clear_findings(workspace.graph, conference.name)


def _tables_of(workspace: Workspace, undone: PastLoad | PastEdit) -> set[str]:
    """The tables that an entry can have given texts to. For a load that was cut short, that is all."""
    if isinstance(undone, PastLoad):
        return set(undone.loaded or LOADED_TABLES)
    return {"labs"} & Builds(workspace).change("labs").inputs if not undone.conference else set()


def _prune_vectors(workspace: Workspace) -> None:
    from collegium.ml.encoding import confidential_folder
    from collegium.ml.encoding.cache import VectorCache

    if folders := [path for path in confidential_folder(workspace.settings).glob("*") if path.is_dir()]:
        texts = set(_stored_texts(workspace.graph))
        for folder in folders:
            with VectorCache(folder) as cache:
                cache.keep_only(texts)


def _stored_texts(graph: Graph) -> Iterator[str]:
    """The submissions and demands, as they are encoded."""
    from collegium.ml.labs.text.demands import DemandReading
    from collegium.ml.terms import text_of

    for conference in graph.read("reviewers/conferences"):
        yield from map(text_of, graph.read("reviewers/submissions", conference=conference["name"]))
    for demand in graph.read("labs/demands", ids=graph.ids("named/demand_names")):
        reading = DemandReading(demand)
        yield from (reading.problem, *reading.needs)
