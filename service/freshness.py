"""What each step of a build reads, what this home last built it from, and so what has changed since."""

import json
from collections.abc import Container, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from importlib.metadata import version
from typing import TYPE_CHECKING

from collegium.graph.header import CAREER_BREAKS, EDITS
from collegium.notices import Notice, warn
from collegium.reports.builds import Staleness
from collegium.runtime.files import replacing
from collegium.service.reviewers.committee import policies
from collegium.service.workspace import Workspace
from collegium.tables.declarations import CONFERENCE_TABLES, LOADED_TABLES, TABLES
from collegium.text import fingerprint

if TYPE_CHECKING:
    from collegium.ml.encoding.backlog import PendingTexts

Inputs = dict[str, str | None]


@dataclass(frozen=True)
class Reads:
    """What a step of the build depends on."""

    data: tuple[str, ...]  # a change in these makes the step's answers stale
    asked: tuple[str, ...] = ()  # these only call for new stored matches
    steps: tuple[str, ...] = ()  # those whose results it uses
    encoder: bool = False
    model: bool = True  # it saves one, under its own name


def _reads(
    step: str, *more: str, steps: tuple[str, ...] = (), encoder: bool = False, model: bool = True
) -> Reads:
    """Each table says which steps read it."""
    data = (name for name, table in LOADED_TABLES.items() if step in table.stales)
    asked = tuple(name for name, table in TABLES.items() if step in table.asks)
    return Reads((*data, *more), asked, steps, encoder, model)


READS = {
    "citations": _reads("citations", model=False),
    "authors": _reads("authors", steps=("citations",), model=False),
    "conflicts": _reads("conflicts", model=False),
    "experts": _reads("experts", encoder=True),
    "journals": _reads("journals", steps=("citations",), encoder=True),
    "stars": _reads("stars", CAREER_BREAKS),
    "labs": _reads("labs", steps=("authors",), encoder=True),
}
# After a change in one of these, nothing of the last build can be trusted.
_FOUNDATIONS = {EDITS, "release", "encoder", "model"}
_AWAITS = "awaits"


@dataclass(frozen=True)
class Change:
    """The inputs of a step that differ from those of its last build. A step's name stands for its results."""

    inputs: frozenset[str]

    def within(self, *inputs: str) -> bool:
        return self.inputs <= set(inputs)

    @property
    def afresh(self) -> bool:
        return not self.inputs.isdisjoint(_FOUNDATIONS)


EVERYTHING = Change(frozenset(_FOUNDATIONS))


@dataclass(frozen=True)
class Result:
    """What a step of the build did."""

    detail: str  # a notice
    lacks_encoder: bool = False  # the one asked for could not be had, so the next build tries again
    backlog: tuple["PendingTexts", ...] = ()  # what must be encoded before the step is run again
    skipped: bool = False  # the data cannot support the step, and `detail` says why


class Builds:
    """The home's record of its builds. It lies with the models, and is lost with them."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._path = workspace, workspace.models.folder / "built.json"
        self._revisions = workspace.header.revisions
        try:
            self.built: dict[str, Inputs] = json.loads(self._path.read_bytes())
        except (FileNotFoundError, ValueError):
            self.built = {}

    def change(self, step: str) -> Change:
        before, now = self.built.get(step, {}), self._inputs(step)
        return Change(frozenset(name for name in now if now[name] != before.get(name)))

    def staleness(self, step: str) -> Staleness | None:
        if before := self.built.get(step):
            kinds = (*READS[step].data, EDITS)
            if changed := [kind for kind in kinds if self._revisions.get(kind) != before.get(kind)]:
                return Staleness(step, changed)
        return None

    def awaited(self, step: str) -> Notice | None:
        """What to tell of an answer from a step whose texts are still being encoded."""
        return Notice("builds.awaits_vectors", step=step) if _AWAITS in self.built.get(step, {}) else None

    def digest(self, step: str) -> str:
        """It changes whenever anything that the step reads does."""
        # Read again, since a request keeps its first header.
        self._revisions = self._workspace.last_change.header(self._workspace.graph).revisions
        return fingerprint(*self._inputs(step).items())

    def invalidate(self, step: str) -> None:
        """Call this before a step starts afresh, so that it starts afresh again after a kill."""
        if step in self.built:
            self.built[step]["release"] = None
            self._save()

    @contextmanager
    def rewriting(self, step: str) -> Iterator[None]:
        """Wrap work that replaces a step's results bit by bit, so that a build mends them after a kill."""
        trusted = deepcopy(self.built)
        self.invalidate(step)
        yield
        self.built = trusted
        self._save()

    def record(self, step: str, result: Result) -> None:
        unfinished = result.lacks_encoder or result.backlog
        self.built[step] = self._inputs(step) | ({"encoder": None} if unfinished else {})
        if result.backlog:
            self.built[step][_AWAITS] = "vectors"
        self._save()

    def forget(self, step: str) -> None:
        if self.built.pop(step, None):
            self._save()

    def _inputs(self, step: str) -> Inputs:
        reads, workspace = READS[step], self._workspace
        inputs: Inputs = {kind: self._revisions.get(kind) for kind in (*reads.data, *reads.asked, EDITS)}
        inputs["release"] = version("collegium")
        for earlier in reads.steps:
            # It matters only if that step was last built from other papers, as when steps are built singly.
            inputs[earlier] = fingerprint(*map(self.built.get(earlier, {}).get, ("papers", EDITS)))
        if reads.encoder:
            from collegium.ml.encoding import model_version

            names = workspace.settings.encoder, workspace.settings.multilingual_encoder
            inputs["encoder"] = fingerprint(*map(model_version, names))
        if reads.model:
            inputs["model"] = str(workspace.models.size(step))  # so one that is lost or cut short is noticed
        if step == "stars":
            inputs["public model"] = str(workspace.models.size("public_stars"))
        if step == "conflicts":
            rules = policies.installed_rules(workspace).items()
            inputs["rules"] = fingerprint(*((name, path.stat().st_mtime_ns) for name, path in rules))
        return inputs

    def _save(self) -> None:
        with replacing(self._path) as draft:
            draft.write_text(json.dumps(self.built, indent=1), encoding="utf-8")


def stale_steps(workspace: Workspace) -> list[Staleness]:
    """The steps that this home built from data which has changed since."""
    return _stale(workspace, Builds(workspace))


def check_steps(
    workspace: Workspace, used: Container[str | None], needed: Container[str] = ()
) -> list[Staleness]:
    """Give the stale ones of the steps that an answer used, and warn of those that still await vectors.

    An answer that `needed` a step which is not built finds too little, and nothing else would say why.
    """
    builds = Builds(workspace)
    if lacking := [step for step in READS if step in needed and step not in builds.built]:
        warn(Notice("builds.not_built", step=lacking[-1]))
    for step in READS:
        if step in used and (awaited := builds.awaited(step)):
            warn(awaited)
    return [stale for stale in _stale(workspace, builds) if stale.step in used]


def warn_if_stale(workspace: Workspace, step: str, *, needed: bool = True) -> None:
    for stale in check_steps(workspace, [step], [step] if needed else ()):
        warn(stale.message)


def _stale(workspace: Workspace, builds: Builds) -> list[Staleness]:
    found = filter(None, map(builds.staleness, READS))
    if workspace.caller.has():
        return [*found]
    # That a conference's tables have changed is its chair's business, and breaks change no public forecast.
    hidden = {*CONFERENCE_TABLES, CAREER_BREAKS}
    shown = (Staleness(stale.step, [kind for kind in stale.changed if kind not in hidden]) for stale in found)
    return [stale for stale in shown if stale.changed and stale.step != "conflicts"]
