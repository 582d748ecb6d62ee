"""The fictional sample, and one answer of each kind from it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from collegium.answers.journals.advice import JournalMatch
from collegium.answers.labs.matches import LabMatch
from collegium.answers.reviewers.assignments import Assignment, RunSettings
from collegium.answers.reviewers.solving import Quotas, SolverSettings
from collegium.answers.stars import Star
from collegium.errors import InputError
from collegium.etl.sample import CONFERENCE, CONFERENCE_YEAR, write_sample
from collegium.notices import Notice
from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.journals import ask as journals
from collegium.service.labs import ask as labs
from collegium.service.reviewers.assignment import assigning, runs
from collegium.service.stars import ask as stars
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Manuscript

PAPERS = 3_000
MANUSCRIPT = Manuscript.parse({"title": "Surface coating extends the cycle life of silicon anodes"})
DEMAND = Demand.parse({"description": "我们工厂的废水重金属超标，希望提高去除率"})


@dataclass(frozen=True)
class Tour:
    assignments: list[Assignment]
    manuscript: str
    journals: list[JournalMatch]
    stars: list[Star]
    demand: str
    labs: list[LabMatch]


def generate(folder: Path, papers: int = PAPERS, seed: int = 0) -> dict[str, int]:
    """Write the sample's tables into a new folder, and return their sizes."""
    return write_sample(folder, papers, seed)


@contextmanager
def own_home(workspace: Workspace) -> Iterator[Workspace]:
    """The home that the user named, else one for the demo alone, whose server stops with it."""
    settings = workspace.settings
    if "home" in settings.model_fields_set:
        yield workspace
        return
    with Workspace.at(settings.home.with_name("demo")) as own:
        try:
            yield own
        finally:
            database.stop(own)


def prepare(workspace: Workspace, papers: int = PAPERS) -> None:
    """Load and build the sample, unless the graph holds someone's own data."""
    if not workspace.header.sample and database.stats(workspace).nodes:
        raise InputError(Notice("sample.other_data"))
    with workspace.writing() as graph:
        graph.write("meta/mark_sample")
    with tempfile.TemporaryDirectory() as scratch:
        generate(Path(scratch), papers)
        loading.load(workspace, [Path(scratch)], conference=CONFERENCE, year=CONFERENCE_YEAR)
    # The tour waits for the vectors, so models without them would be built for nobody.
    with Workspace(workspace.settings.model_copy(update={"answer_first": False})) as at_once:
        building.build(at_once)


def is_fictional(workspace: Workspace) -> bool:
    """Whether a prepared graph still holds no files but the sample's."""
    return len({load.id for load in loading.past_loads(workspace) if load.files}) == 1


def tour(workspace: Workspace) -> Tour:
    settings = RunSettings(Quotas(per_paper=3, max_load=4), SolverSettings(rules=("no-cycles",)))
    run = assigning.assign(workspace, CONFERENCE, settings)
    best_served = runs.panels(workspace, run)[-1].paper
    return Tour(
        [pair for pair in runs.assignments(workspace, run) if pair.paper == best_served],
        MANUSCRIPT.title,
        journals.ask(workspace, MANUSCRIPT, top=3),
        stars.ask(workspace, top=3),
        DEMAND.description,
        labs.ask(workspace, DEMAND, top=3),
    )
