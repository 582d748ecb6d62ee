"""The services as the methods of one object, with plain arguments.

Each method imports the models that it needs, so that a script which only queries starts quickly.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from collegium.answers.journals.advice import JournalMatch
from collegium.answers.labs.matches import LabMatch
from collegium.answers.reviewers.assignments import Assignment, Run, RunSettings
from collegium.answers.reviewers.solving import Quotas, SolverSettings
from collegium.answers.stars import Star
from collegium.errors import InputError
from collegium.notices import Notice
from collegium.reports.loads import BuildStep, LoadReport
from collegium.reports.queries import Query
from collegium.service import queries
from collegium.service.api.records import Records, records
from collegium.service.browse import subgraphs
from collegium.service.browse.subgraphs import Features
from collegium.service.freshness import warn_if_stale
from collegium.service.reviewers.assignment import runs
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Manuscript

if TYPE_CHECKING:
    from collegium.ml.geometric import HeteroData
    from collegium.service.api.ogm import Repository


class Collegium:
    """One home: by default COLLEGIUM_HOME, or the server that NEO4J_URI names.

    Every expected failure is a `CollegiumError`. For an option that a method lacks, give `workspace` to the
    function of `collegium.service` that it calls.
    """

    def __init__(self, home: str | Path | None = None) -> None:
        self.workspace = Workspace.at(Path(home) if home else None)

    def load(
        self,
        *paths: str | Path,
        conference: str | None = None,
        year: int | None = None,
        kind: str | None = None,
        encoding: str = "utf-8-sig",
    ) -> LoadReport:
        """Load files and folders. Bad records and unreadable files are in the report, and raise nothing."""
        from collegium.service.data import loading

        if not paths:
            raise InputError(Notice("library.nothing_to_load"))
        return loading.load(
            self.workspace,
            [*map(Path, paths)],
            conference=conference,
            year=year,
            kind=kind,
            encoding=encoding,
        )

    def build(self, *only: str) -> Records[BuildStep]:
        """Bring every step up to date, or do only those named afresh."""
        from collegium.service.build import building

        return records(BuildStep, building.build(self.workspace, only))

    def assign(
        self,
        conference: str,
        *,
        per_paper: int,
        max_load: int,
        min_load: int = 0,
        solver: str = "optimal",
        seed: int | None = None,
    ) -> Records[Assignment]:
        """Assign reviewers, and store that as a new run. Without a `seed`, "randomized" draws its own."""
        from collegium.service.reviewers.assignment import assigning

        settings = RunSettings(Quotas(per_paper, max_load, min_load), SolverSettings(solver, seed=seed))
        return self.assignments(conference, assigning.assign(self.workspace, conference, settings).number)

    def runs(self, conference: str) -> Records[Run]:
        """Oldest first, each with its settings, such as the seed that was drawn."""
        return records(Run, runs.list_runs(self.workspace, conference))

    def assignments(self, conference: str, run: int | None = None) -> Records[Assignment]:
        """The pairs of a stored run, by default the latest."""
        found = runs.find_run(self.workspace, conference, run)
        return records(Assignment, runs.assignments(self.workspace, found))

    def journals(self, title: str, abstract: str | None = None, *, top: int = 10) -> Records[JournalMatch]:
        """The best venues for a manuscript, of which nothing is stored."""
        from collegium.service import journals

        (matches,) = journals.recommend(self.workspace, [Manuscript.typed(title, abstract)], top=top)
        warn_if_stale(self.workspace, "journals")
        return records(JournalMatch, matches)

    def stars(self, cohort: int | None = None, *, top: int = 10) -> Records[Star]:
        """The best forecasts among those who first published in a year, by default the latest full cohort."""
        from collegium.service import stars

        found = stars.rising_stars(self.workspace, cohort, top=top)
        warn_if_stale(self.workspace, "stars")
        return records(Star, found)

    def labs(self, demand: str, *, top: int = 10) -> Records[LabMatch]:
        """The best labs for a company's demand, of which nothing is stored."""
        from collegium.service import labs

        (matches,) = labs.match(self.workspace, [Demand.parse({"description": demand})], top=top)
        warn_if_stale(self.workspace, "labs")
        return records(LabMatch, matches)

    def library(self) -> Records[Query]:
        """The queries that `query` runs."""
        return records(Query, queries.library())

    def query(self, name: str, /, **parameters: str | int | None) -> Records[dict[str, Any]]:
        """Run a query of the library. People, labs and institutions go by id or by name."""
        result = queries.run(self.workspace, name, parameters)
        return Records(result.rows, result.columns)

    def cypher(
        self, text: str, parameters: Mapping[str, object] | None = None, *, write: bool = False
    ) -> Records[dict[str, Any]]:
        """Run your own Cypher, which may only read unless `write` is set."""
        result = queries.run_own(self.workspace, queries.parse(text), parameters or {}, write=write)
        return Records(result.rows, result.columns)

    def subgraph(
        self, text: str, parameters: Mapping[str, object] | None = None, *, features: Features | None = None
    ) -> "HeteroData":
        """The nodes, relationships and paths that a query returns, for PyTorch Geometric.

        `features` names numeric properties by label or by type, as in {"Paper": ["year"]}.
        """
        from collegium.service.api.tensors import hetero_data

        found = subgraphs.returned(self.workspace, queries.parse(text), parameters or {}, features or {})
        return hetero_data(found)

    def subgraph_of(
        self, labels: Sequence[str], types: Sequence[str] = (), *, features: Features | None = None
    ) -> "HeteroData":
        """As `subgraph`, for all nodes with these labels and the relationships of these types among them."""
        from collegium.service.api.tensors import hetero_data

        return hetero_data(subgraphs.labelled(self.workspace, labels, types, features or {}))

    def repository(self) -> "Repository":
        """The graph as py2neo's objects, on a connection of its own. It needs the extra `py2neo`."""
        from collegium.service.api.ogm import Repository

        return Repository.of(self.workspace)

    def close(self) -> None:
        """Disconnect. The home's server keeps running."""
        self.workspace.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
