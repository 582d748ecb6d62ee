"""The stored assignments of a conference."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter

from collegium.answers.evidence import with_evidence
from collegium.answers.reviewers.assignments import (
    Assignment,
    Comparison,
    Panel,
    ReviewerLoad,
    Run,
    RunSettings,
)
from collegium.answers.reviewers.makeup import serves
from collegium.answers.reviewers.solving import ScoredPair
from collegium.errors import NotFoundError, NotReadyError
from collegium.graph.analytics.conflicts import reason_of
from collegium.notices import Notice
from collegium.service.reviewers.committee.conferences import conference_name
from collegium.service.workspace import Workspace
from collegium.tables.roles import REVIEWER, role_name

SETTINGS = TypeAdapter(RunSettings)
_PARTS: dict[str, tuple[str, str | None, type]] = {
    "assignments": ("reviewers/runs/pairs", "ASSIGNED", Assignment),
    "alternates": ("reviewers/runs/pairs", "ALTERNATE", Assignment),
    "panels": ("reviewers/runs/panels", None, Panel),
    "loads": ("reviewers/runs/loads", None, ReviewerLoad),
}


def list_runs(workspace: Workspace, name: str) -> list[Run]:
    return runs_of(workspace, [conference_name(workspace, name)])[0]


def runs_of(workspace: Workspace, conferences: Sequence[str]) -> list[list[Run]]:
    rows = workspace.graph.read("reviewers/runs/read", conferences=conferences)
    runs = [Run(**row["run"] | {"settings": SETTINGS.validate_json(row["run"]["settings"])}) for row in rows]
    return [[run for run in runs if run.conference == name] for name in conferences]


def find_run(workspace: Workspace, name: str, number: int | None = None, role: str | None = None) -> Run:
    """Without a `number`, return the role's latest run. By default the reviewers', if they have one."""
    if not (runs := {run.number: run for run in list_runs(workspace, name)}):
        raise NotReadyError(Notice("runs.none", conference=name))
    if number is not None and number not in runs:
        raise NotFoundError(Notice("runs.unknown", conference=name, run=number, latest=max(runs)))
    if number is not None:
        return runs[number]
    latest = latest_runs(runs.values())
    if role and role_name(role) not in latest:
        raise NotReadyError(Notice("roles.no_run", conference=name, role=role_name(role)))
    return latest.get(role_name(role or REVIEWER), runs[max(runs)])


def latest_runs(runs: Iterable[Run]) -> dict[str, Run]:
    """Of a conference's runs, oldest first, return the latest of each role."""
    return {run.role: run for run in runs}


def assignments(workspace: Workspace, run: Run, paper: str | None = None) -> list[Assignment]:
    return parts_of(workspace, [(run.conference, run.number)], "assignments", paper)[0]


def alternates(workspace: Workspace, run: Run) -> list[Assignment]:
    return parts_of(workspace, [(run.conference, run.number)], "alternates")[0]


def panels(workspace: Workspace, run: Run) -> list[Panel]:
    """Return the weakest panel first."""
    return parts_of(workspace, [(run.conference, run.number)], "panels")[0]


def loads(workspace: Workspace, run: Run) -> list[ReviewerLoad]:
    return parts_of(workspace, [(run.conference, run.number)], "loads")[0]


def compare(workspace: Workspace, first: Run, second: Run) -> Comparison:
    old = {(pair.paper, pair.reviewer): pair.score for pair in assignments(workspace, first)}
    new = {(pair.paper, pair.reviewer): pair.score for pair in assignments(workspace, second)}
    removed = [ScoredPair(*pair, score) for pair, score in old.items() if pair not in new]
    added = [ScoredPair(*pair, score) for pair, score in new.items() if pair not in old]
    return Comparison(first, second, len(old) - len(removed), removed, added)


def parts_of(
    workspace: Workspace, runs: Sequence[tuple[str, int]], part: str, paper: str | None = None
) -> list[list[Any]]:
    """Read the assignments, alternates, panels or loads of several runs, by conference and number."""
    query, role, make = _PARTS[part]
    found: list[list[Any]] = [[] for _ in runs]
    for row in workspace.graph.read(query, runs=runs, role=role, paper=paper):
        if not role or serves(row.pop("tracks"), row.pop("track")):
            found[row.pop("place")].append(make(**_with_reasons(row) if role else row))
    return found


def _with_reasons(pair: dict[str, Any]) -> dict[str, Any]:
    code, conflict = pair.pop("barred_code"), pair.pop("conflict")
    barred = Notice(code) if code else conflict and reason_of(*conflict)
    return with_evidence(pair) | {"barred": barred}
