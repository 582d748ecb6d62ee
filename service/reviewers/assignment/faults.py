"""Check stored runs against the conference as it is now. A fault is something that a repair would change."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from more_itertools import map_reduce

from collegium.answers.reviewers.assignments import Run
from collegium.answers.reviewers.makeup import RosterMember, serves
from collegium.answers.reviewers.run_faults import CheckedRun, Fault, no_longer_holds
from collegium.graph.analytics.conflicts import reason_of
from collegium.notices import Notice, warn
from collegium.service.reviewers.assignment.runs import latest_runs, list_runs
from collegium.service.reviewers.committee.conflicts import bring_up_to_date
from collegium.service.reviewers.committee.makeup import roster
from collegium.service.workspace import Workspace
from collegium.tables.roles import REVIEWER

if TYPE_CHECKING:
    from collegium.service.reviewers.assignment.breaches import Breaches

Pair = tuple[str, str]  # a paper's id and a reviewer's


def faults(workspace: Workspace, run: Run) -> list[Fault]:
    return faults_of(workspace, [(run.conference, run.number)])[0]


def faults_of(workspace: Workspace, runs: Sequence[tuple[str, int]]) -> list[list[Fault]]:
    """Check several runs, by conference and number."""
    numbers = map_reduce(runs, lambda run: run[0], lambda run: run[1])
    found = {name: _faults_at(workspace, name, wanted) for name, wanted in numbers.items()}
    return [[*found[name][number]] for name, number in runs]


def _faults_at(workspace: Workspace, name: str, numbers: Sequence[int]) -> dict[int, list[Fault]]:
    def check() -> dict[int, list[Fault]]:
        today = _Today(workspace, name, numbers)
        return {number: today.faults(number) for number in numbers}

    bring_up_to_date(workspace, name)
    return workspace.remembered(("faults", name, *numbers), check)


def checked(workspace: Workspace, runs: Sequence[Run]) -> list[CheckedRun]:
    found = faults_of(workspace, [(run.conference, run.number) for run in runs])
    return [CheckedRun(**vars(run), holds=not own, faults=own) for run, own in zip(runs, found, strict=True)]


def warn_of_faults(workspace: Workspace, run: Run) -> None:
    if found := faults(workspace, run):
        warn(no_longer_holds(run, found))


def warn_of_latest_runs(workspace: Workspace, name: str) -> None:
    for run in checked(workspace, [*latest_runs(list_runs(workspace, name)).values()]):
        if run.faults:
            warn(no_longer_holds(run, run.faults))


class _Today:
    """One conference, read once for all of its runs that are checked."""

    def __init__(self, workspace: Workspace, name: str, numbers: Sequence[int]) -> None:
        self._workspace, self._name = workspace, name
        graph, everyone = workspace.graph, roster(workspace, name)
        self._runs = {run.number: run for run in list_runs(workspace, name)}
        self._latest = latest_runs(self._runs.values())
        self._papers = {paper.id: paper for paper in everyone.papers}
        self._members = {member.id: member for member in everyone.members}
        self._listings = map_reduce(everyone.members, lambda member: self._person(member.id))
        self._pins = graph.read("reviewers/runs/pins", conference=name)
        self._conflicts = {
            self._pair(row["paper"], row["reviewer"]): reason_of(row["reason"], row["notice"])
            for row in graph.read("reviewers/runs/conflicts", conference=name)
        }
        wanted = {*numbers, *(run.number for run in self._latest.values())}
        rows = graph.read("reviewers/runs/seats", conference=name, numbers=[*wanted])
        self._unfilled = {row["number"]: dict(row["panels"]) for row in rows}
        # Of each run's pairs, whether the chair forced it.
        self._seats = {row["number"]: {(seat[0], seat[1]): seat[2] for seat in row["pairs"]} for row in rows}

    def faults(self, number: int) -> list[Fault]:
        run = self._runs[number]
        elsewhere = {
            self._pair(*pair): role
            for role, other in self._latest.items()
            if role != run.role
            for pair in self._seats[other.number]
        }
        return [
            *self._of_members(run),
            *self._of_pairs(run, elsewhere),
            *self._of_pins(run, elsewhere),
            *self._of_papers(run),
            *self._of_rules(run, elsewhere),
        ]

    def _of_members(self, run: Run) -> Iterator[Fault]:
        for reviewer, load in Counter(reviewer for _, reviewer in self._seats[run.number]).items():
            most = [post.max_load for post in self._posts(reviewer, run.role) if post.max_load is not None]
            if absence := self._absence(reviewer, run.role):
                yield self._fault(absence, None, reviewer, role=run.role)
            elif self._members[reviewer].same_as:
                yield self._fault("listed twice", None, reviewer)
            elif any(listing.on_hold for listing in self._listings[reviewer]):
                yield self._fault("on hold", None, reviewer)
            elif most and load > min(most):
                yield self._fault("overloaded", None, reviewer, most=min(most))

    def _of_pairs(self, run: Run, elsewhere: dict[Pair, str]) -> Iterator[Fault]:
        for seat, forced in self._seats[run.number].items():
            if not self._is_present(pair := self._pair(*seat), run.role):
                continue
            if pair in self._conflicts:
                yield self._fault("conflict", *seat, reason=self._conflicts[pair])
            elif pair in elsewhere:
                yield self._fault("two seats", *seat, role=elsewhere[pair])
            elif not (forced or self._serves(pair, run.role)):
                yield self._fault("other track", *seat, track=self._papers[seat[0]].track)

    def _of_pins(self, run: Run, elsewhere: dict[Pair, str]) -> Iterator[Fault]:
        """A pin that no repair could meet is no fault, and nor is one that the run was told to overrule."""
        seated = {self._pair(*seat) for seat in self._seats[run.number]}
        own = {*run.settings.constraints.forced, *run.settings.constraints.forbidden}
        for pin in self._pins:
            pair = self._pair(*(given := (pin["paper"], pin["reviewer"])))
            overruled = pair in self._conflicts or (given in own and pin["after_run"] < run.number)
            if overruled or pair in elsewhere or not self._is_present(pair, run.role):
                continue
            if pin["pinned"] != (pair in seated):
                yield self._fault("unmet pin" if pin["pinned"] else "forbidden pair", *pair)

    def _of_papers(self, run: Run) -> Iterator[Fault]:
        filled, unfilled = Counter(paper for paper, _ in self._seats[run.number]), self._unfilled[run.number]
        for key, paper in self._papers.items():
            own = paper.reviews_needed if run.role == REVIEWER else None
            needed = run.settings.quotas.per_paper if own is None else own
            if paper.withdrawn:
                if filled[key]:
                    yield self._fault("withdrawn paper", key, None)
            elif key not in unfilled:
                if needed:
                    yield self._fault("late paper", key, None)
            elif not filled[key] <= needed <= filled[key] + unfilled[key]:
                kind = "too many reviewers" if needed < filled[key] else "too few reviewers"
                yield self._fault(kind, key, None, needed=needed, filled=filled[key])

    def _of_rules(self, run: Run, elsewhere: dict[Pair, str]) -> Iterator[Fault]:
        if not run.settings.solver.rules:
            return
        pairs = [self._pair(*seat) for seat in self._seats[run.number]]
        broken = self._breaches.of(run, pairs, [*elsewhere])
        for paper in self._papers:
            if paper in broken:
                yield self._fault("broken rule", paper, None, rules=broken[paper])

    @cached_property
    def _breaches(self) -> "Breaches":
        """The solvers are slow to import, and only a run with rules needs them."""
        from collegium.service.reviewers.assignment.breaches import Breaches

        return Breaches(self._workspace, self._name)

    def _pair(self, paper: str, listing: str) -> Pair:
        return paper, self._person(listing)

    def _person(self, listing: str) -> str:
        return self._members[listing].same_as or listing

    def _posts(self, listing: str, role: str) -> list[RosterMember]:
        """This person's listings in that role."""
        return [post for post in self._listings[self._person(listing)] if role in post.roles]

    def _absence(self, listing: str, role: str) -> str | None:
        if any(post.withdrawn for post in self._listings[self._person(listing)]):
            return "withdrawn reviewer"
        return None if self._posts(listing, role) else "other role"

    def _is_present(self, pair: Pair, role: str) -> bool:
        return not (self._papers[pair[0]].withdrawn or self._absence(pair[1], role))

    def _serves(self, pair: Pair, role: str) -> bool:
        tracks = [track for post in self._posts(pair[1], role) for track in post.tracks]
        return serves(tracks, self._papers[pair[0]].track)

    def _fault(self, kind: str, paper: str | None, reviewer: str | None, **more: object) -> Fault:
        name, title = reviewer and self._members[reviewer].name, paper and self._papers[paper].title
        text = Notice(f"faults.{kind.replace(' ', '_')}", paper=paper, title=title, reviewer=name, **more)
        return Fault(kind, paper, reviewer, text)
