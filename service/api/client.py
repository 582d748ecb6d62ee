"""The services as the methods of one object, with plain arguments.

Each method imports the models that it needs, so that a script which only queries starts quickly.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from collegium.answers.journals.advice import JournalAdvice, JournalMatch
from collegium.answers.journals.filters import VenueFilters
from collegium.answers.labs.matches import DemandSentence, LabAdvice, LabMatch
from collegium.answers.labs.options import NO_FILTERS, Judgements, LabFilters, Matching
from collegium.answers.reviewers.affinity import AffinitySettings, Weights
from collegium.answers.reviewers.assignments import Assignment, Comparison, RunSettings
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.experts import Expert, Experts, ExpertSearch
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.run_exports import RunExport
from collegium.answers.reviewers.run_faults import CheckedRun
from collegium.answers.reviewers.solving import Constraints, Quotas, SolverSettings
from collegium.answers.stars import Star, StarFilters
from collegium.errors import InputError
from collegium.notices import Notice
from collegium.reports.builds import BuildStep
from collegium.reports.loads import LoadReport
from collegium.reports.queries import CypherQuery
from collegium.runtime.decoding import UTF8
from collegium.runtime.networks import require_networks
from collegium.service import queries
from collegium.service.api.records import Records, records
from collegium.service.browse import subgraphs
from collegium.service.browse.subgraphs import Features
from collegium.service.data.batches import read_batch
from collegium.service.freshness import warn_if_stale
from collegium.service.reviewers.assignment import faults, runs
from collegium.service.reviewers.committee import conferences
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Manuscript
from collegium.tables.roles import REVIEWER

if TYPE_CHECKING:
    from collegium.ml.geometric import HeteroData
    from collegium.service.api.ogm import Repository
    from collegium.service.api.pools import JournalPool

T = TypeVar("T")
_ANY_VENUE, _ANYONE = VenueFilters.parse({}), StarFilters()


class Collegium:
    """One home: by default COLLEGIUM_HOME, or the server that NEO4J_URI names.

    Every expected failure is a `CollegiumError`. A `method` of None is the recommender's default.
    """

    def __init__(self, home: str | Path | None = None) -> None:
        self.workspace = Workspace.at(Path(home) if home else None)

    def load(
        self,
        *paths: str | Path,
        conference: str | None = None,
        year: int | None = None,
        kind: str | None = None,
        columns: Mapping[str, str | Sequence[str]] | None = None,
        encoding: str = UTF8,
    ) -> LoadReport:
        """Load files and folders. Bad records and unreadable files are in the report, and raise nothing.

        `columns` gives the header, or headers, to read as a field, as in `{"title": "Titel"}`.
        """
        from collegium.service.data import loading

        if not paths:
            raise InputError(Notice("library.nothing_to_load"))
        files = [*map(Path, paths)]
        listed = {name: [said] if isinstance(said, str) else said for name, said in (columns or {}).items()}
        pairs = [(name, header) for name, headers in listed.items() for header in headers]
        return loading.load(
            self.workspace,
            files,
            conference=conference,
            year=year,
            kind=kind,
            columns=pairs,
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
        rules: Sequence[str] = (),
        role: str = REVIEWER,
        time_limit: int = SolverSettings.time_limit,
        allow_partial: bool = False,
        method: str | None = None,
        weights: Weights | None = None,
        constraints: Constraints | None = None,
        policy: Policy | None = None,
    ) -> Records[Assignment]:
        """Assign reviewers, and store that as a new run. Without a `seed`, "randomized" draws its own."""
        from collegium.service.reviewers.assignment import assigning

        settings = RunSettings(
            Quotas(per_paper, max_load, min_load),
            SolverSettings(solver, tuple(rules), allow_partial, seed=seed, time_limit=time_limit),
            AffinitySettings(method, weights or Weights()),
            constraints or Constraints(),
            policy,
            role=role,
        )
        return self.assignments(conference, assigning.assign(self.workspace, conference, settings).number)

    def runs(self, conference: str) -> Records[CheckedRun]:
        """Oldest first, each with its settings, such as the seed that was drawn, and whether it holds."""
        return records(CheckedRun, faults.checked(self.workspace, runs.list_runs(self.workspace, conference)))

    def assignments(
        self, conference: str, run: int | None = None, *, role: str | None = None
    ) -> Records[Assignment]:
        """The pairs of a stored run, by default the role's latest. It warns if the run no longer holds."""
        faults.warn_of_faults(self.workspace, found := runs.find_run(self.workspace, conference, run, role))
        return records(Assignment, runs.assignments(self.workspace, found))

    def conflicts(self, conference: str) -> Records[ConflictOfInterest]:
        """The conflicts of interest that are in force, once for each reason."""
        from collegium.service.reviewers.committee.conflicts import conflicts

        return records(ConflictOfInterest, conflicts(self.workspace, conference))

    def waive(self, conference: str, paper: str, reviewer: str, reason: str) -> None:
        """Clear this pair's conflicts as false."""
        from collegium.service.reviewers.committee.waivers import waive

        waive(self.workspace, conference, [(paper, reviewer)], reason)

    def unwaive(self, conference: str, paper: str, reviewer: str) -> None:
        """Take a waiver back."""
        from collegium.service.reviewers.committee.waivers import unwaive

        unwaive(self.workspace, conference, [(paper, reviewer)])

    def withdraw(
        self,
        conference: str,
        *,
        reviewers: Sequence[str] = (),
        papers: Sequence[str] = (),
        undo: bool = False,
    ) -> None:
        """Leave reviewers and submissions out of later runs, or with `undo` bring them back."""
        conferences.withdraw(self.workspace, conference, reviewers=reviewers, papers=papers, undo=undo)

    def repair(
        self,
        conference: str,
        run: int | None = None,
        *,
        role: str | None = None,
        per_paper: int | None = None,
        max_load: int | None = None,
        min_load: int | None = None,
        allow_partial: bool = False,
        constraints: Constraints | None = None,
    ) -> Comparison:
        """Fit a run to the conference as it is now, moving as few pairs as possible. It stores a new run."""
        from collegium.service.reviewers.assignment import repairing

        return repairing.repair(
            self.workspace,
            runs.find_run(self.workspace, conference, run, role),
            constraints,
            per_paper=per_paper,
            max_load=max_load,
            min_load=min_load,
            allow_partial=allow_partial,
        )

    def export_run(
        self,
        conference: str,
        out: str | Path,
        run: int | None = None,
        *,
        role: str | None = None,
        to: str | None = None,
        since: int | None = None,
    ) -> RunExport:
        """Write a run and its removals for a conference system, by default the one that it came from."""
        from collegium.service.reviewers.assignment import publishing

        found = runs.find_run(self.workspace, conference, run, role)
        return publishing.export_upload(self.workspace, found, to, Path(out), since)

    def reviewers(
        self,
        title: str | Manuscript,
        abstract: str | None = None,
        *,
        top: int = 10,
        method: str | None = None,
        year: int | None = None,
        policy: Policy | None = None,
    ) -> Records[Expert]:
        """The best reviewers among all authors, but for those in conflict with a manuscript's authors."""
        from collegium.service.reviewers.ask import METHODS, ask

        manuscript = _manuscript(title, abstract)
        found = ask(
            self.workspace, manuscript, top=top, method=method or METHODS[0], year=year, policy=policy
        )
        return self._answer("experts", Expert, found)

    def experts(
        self,
        title: str | Manuscript,
        abstract: str | None = None,
        *,
        search: ExpertSearch | None = None,
        top: int = 10,
        year: int | None = None,
        policy: Policy | None = None,
    ) -> Experts:
        """As `reviewers`, with a pool, lists and filters, and with all who were passed over."""
        from collegium.service.reviewers.ask import recommend

        manuscript = _manuscript(title, abstract)
        found = recommend(self.workspace, manuscript, top=top, year=year, policy=policy, search=search)
        warn_if_stale(self.workspace, "experts")
        return found

    def pool(self, name: str) -> "JournalPool":
        """A journal's pool of reviewers."""
        from collegium.service.api.pools import JournalPool

        return JournalPool(self.workspace, name)

    def journals(
        self,
        title: str | Manuscript,
        abstract: str | None = None,
        *,
        top: int = 10,
        method: str | None = None,
        filters: VenueFilters = _ANY_VENUE,
    ) -> Records[JournalMatch]:
        """The best venues for a manuscript, of which nothing is stored."""
        from collegium.service.journals.ask import METHODS, ask

        manuscript = _manuscript(title, abstract)
        found = ask(self.workspace, manuscript, top=top, method=method or METHODS[0], filters=filters)
        return self._answer("journals", JournalMatch, found)

    def journals_for_batch(
        self,
        batch: str | Path | Iterable[str | Manuscript],
        *,
        top: int = 10,
        method: str | None = None,
        filters: VenueFilters = _ANY_VENUE,
        encoding: str = UTF8,
    ) -> Records[JournalAdvice]:
        """The matches and the ladder for each manuscript of a file or a list, in its order."""
        from collegium.service.journals.ask import METHODS, advise

        given = read_batch(Path(batch), Manuscript, encoding) if isinstance(batch, str | Path) else batch
        manuscripts = [*map(_manuscript, given)]
        found = advise(self.workspace, manuscripts, top=top, method=method or METHODS[0], filters=filters)
        return self._answer("journals", JournalAdvice, found)

    def stars(
        self,
        cohort: int | None = None,
        *,
        top: int = 10,
        method: str | None = None,
        label: str = "gain",
        filters: StarFilters = _ANYONE,
        early_career: bool = False,
        within_field: bool = False,
    ) -> Records[Star]:
        """The best forecasts among those who first published in a year, by default the latest full cohort."""
        from collegium.service.stars.ask import METHODS, ask

        found = ask(
            self.workspace,
            cohort,
            top=top,
            method=method or METHODS[0],
            label=label,
            filters=filters,
            early_career=early_career,
            within_field=within_field,
        )
        return self._answer("stars", Star, found)

    def labs(
        self,
        demand: str | Demand,
        *,
        top: int | None = None,
        core_need: str | None = None,
        method: str | None = None,
        filters: LabFilters = NO_FILTERS,
        weights: str | None = None,
        judgements: Judgements | None = None,
    ) -> Records[LabMatch]:
        """The best labs for a company's demand, of which nothing is stored.

        Without `top` it gives ten, or none if none fits. `core_need` replaces the need that is found.
        """
        from collegium.service.labs.ask import METHODS, ask
        from collegium.service.labs.needs import restated

        found = ask(
            self.workspace,
            restated(_demand(demand), core_need),
            top=top,
            method=method or METHODS[0],
            filters=filters,
            weights=weights,
            judgements=judgements,
        )
        return self._answer("labs", LabMatch, found)

    def demand_sentences(self, demand: str | Demand) -> Records[DemandSentence]:
        """A demand's sentences, and which of them are taken as the need."""
        from collegium.service.labs.needs import sentences

        return records(DemandSentence, sentences(_demand(demand)))

    def labs_for_batch(
        self,
        batch: str | Path | Iterable[str | Demand],
        *,
        top: int | None = None,
        method: str | None = None,
        filters: LabFilters = NO_FILTERS,
        weights: str | None = None,
        judgements: Judgements | None = None,
        teams: bool = False,
        encoding: str = UTF8,
    ) -> Records[LabAdvice]:
        """The matches for each demand of a file or a list. With `teams`, one of several needs gets a team."""
        from collegium.service.labs.ask import METHODS, advise

        given = read_batch(Path(batch), Demand, encoding) if isinstance(batch, str | Path) else batch
        matching = Matching(method or METHODS[0], weights, judgements, filters)
        found = advise(self.workspace, [*map(_demand, given)], matching, top=top, teams=teams)
        return self._answer("labs", LabAdvice, found)

    def library(self) -> Records[CypherQuery]:
        """The queries that `query` runs."""
        return records(CypherQuery, queries.library())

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
        require_networks("subgraph")
        from collegium.ml.tensors import hetero_data

        found = subgraphs.returned(self.workspace, queries.parse(text), parameters or {}, features or {})
        return hetero_data(found.nodes, found.edges)

    def subgraph_of(
        self, labels: Sequence[str], types: Sequence[str] = (), *, features: Features | None = None
    ) -> "HeteroData":
        """As `subgraph`, for all nodes with these labels and the relationships of these types among them."""
        require_networks("subgraph")
        from collegium.ml.tensors import hetero_data

        found = subgraphs.labelled(self.workspace, labels, types, features or {})
        return hetero_data(found.nodes, found.edges)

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

    def _answer(self, step: str, kind: type[T], found: Iterable[T]) -> Records[T]:
        warn_if_stale(self.workspace, step)
        return records(kind, found)


def _manuscript(title: str | Manuscript, abstract: str | None = None) -> Manuscript:
    if not isinstance(title, Manuscript):
        return Manuscript.typed(title, abstract)
    return title.model_copy(update={"abstract": abstract}) if abstract else title


def _demand(demand: str | Demand) -> Demand:
    return demand if isinstance(demand, Demand) else Demand.parse({"description": demand})
