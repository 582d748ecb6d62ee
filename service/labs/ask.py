"""Labs and teams for demands that are typed, in a file or stored."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from collegium import limits
from collegium.access import OFFICER
from collegium.answers.labs.matches import Advice, LabMatch, Team
from collegium.answers.labs.options import METHODS as METHODS
from collegium.answers.labs.options import MOST_NEEDS, NO_FILTERS, Filters, Judgements, Matching
from collegium.errors import NotFoundError, require_range
from collegium.graph.client import Row
from collegium.ml.labs.demands import needs_of, problem_of
from collegium.notices import warn
from collegium.runtime.progress import track
from collegium.service.build.matches import STORED, store_matches
from collegium.service.labs.matcher import Matcher
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand


def ask(
    workspace: Workspace,
    demand: Demand,
    *,
    top: int = 10,
    method: str = METHODS[0],
    weights: str | None = None,
    judgements: Judgements | None = None,
    filters: Filters = NO_FILTERS,
) -> list[LabMatch]:
    """The best labs for a demand, of which nothing is stored."""
    require_range("top", top, 1, limits.TOP)
    matcher = Matcher(workspace, Matching(method, weights, judgements, filters))
    return matcher.rank(matcher.questions([problem_of(dict(demand))])[0], top)


def match(
    workspace: Workspace, demands: Sequence[Demand], *, top: int = 10, **how: Any
) -> list[list[LabMatch]]:
    """The best labs for each demand. `how` has the fields of `Matching`. Nothing of the demands is stored."""
    return [each.matches for each in advise(workspace, demands, top=top, teams=False, **how)]


def match_stored(
    workspace: Workspace, demand: str | None = None, *, top: int = 10, **how: Any
) -> dict[str, list[LabMatch]]:
    """The best labs for one or all of the loaded demands."""
    return {each.id: each.matches for each in advise_stored(workspace, demand, top=top, teams=False, **how)}


def advise(
    workspace: Workspace, demands: Sequence[Demand], *, top: int = 10, teams: bool = True, **how: Any
) -> list[Advice]:
    """As `match`, with a team for each demand of several needs. A demand without an id is numbered from 1."""
    rows = [dict(each) | {"id": each.id or str(number)} for number, each in enumerate(demands, 1)]
    return _advise(Matcher(workspace, Matching(**how)), rows, top, teams)


def advise_stored(
    workspace: Workspace, demand: str | None = None, *, top: int = 10, teams: bool = True, **how: Any
) -> list[Advice]:
    """Only the default answer is stored as MATCHES, so that the graph does not depend on who asked last."""
    require_range("top", top, 1, limits.TOP)
    graph, rows, matching = workspace.graph, stored_demands(workspace, demand), Matching(**how)
    advice = _advise(Matcher(workspace, matching, stored=True), rows, max(top, STORED), teams)
    if replace(matching, weights=matching.weighting) == Matching(weights="depth"):
        store_matches(workspace, "labs/write", rows, [each.matches for each in advice])
    stored = graph.read("labs/outcomes", ids=[row["id"] for row in rows])
    outcomes = {(row["demand"], row["lab"]): row["status"] for row in stored}
    return [
        replace(
            each,
            matches=[replace(lab, outcome=outcomes.get((each.id, lab.id))) for lab in each.matches[:top]],
        )
        for each in advice
    ]


def team(workspace: Workspace, needs: Sequence[str], **how: Any) -> Team:
    """The smallest set of labs that covers the needs. A single text is split into its own."""
    require_range("The number of needs", len(needs), 1, MOST_NEEDS)
    demands = [Demand.parse({"description": need}) for need in needs]
    texts = (
        needs_of(demands[0].description) if len(needs) == 1 else [problem_of(dict(each)) for each in demands]
    )
    require_range("The number of needs", len(texts), 1, MOST_NEEDS)
    matcher = Matcher(workspace, Matching(**how))
    return matcher.team(matcher.questions(texts))


def stored_demands(workspace: Workspace, demand: str | None = None) -> list[Row]:
    workspace.caller.require(OFFICER)
    graph = workspace.graph
    rows = graph.read("labs/demands", ids=graph.ids("named/demand_names") if demand is None else [demand])
    if demand is not None and not rows:
        raise NotFoundError(f"There is no demand with the id {demand!r}.")
    return rows


def read_judgements(path: Path, encoding: str = "utf-8-sig") -> Judgements:
    from collegium.etl.readers.lab_inputs import judgements
    from collegium.etl.readers.source import Source, naming
    from collegium.ml.labs.ahp import ahp_weights

    found = judgements.read_judgements(Source(path, encoding))
    with naming(path):
        ahp_weights(found)
    return found


def _advise(matcher: Matcher, demands: Sequence[Mapping[str, Any]], top: int, teams: bool) -> list[Advice]:
    require_range("top", top, 1, limits.TOP)
    needs = [_several_needs(demand) if teams else [] for demand in demands]
    texts = [text for demand, own in zip(demands, needs, strict=True) for text in (problem_of(demand), *own)]
    questions, advice = iter(matcher.questions(texts)), []
    for demand, own in track(list(zip(demands, needs, strict=True)), "Ranking labs"):
        matches = matcher.rank(next(questions), top)
        together = matcher.team([next(questions) for _ in own]) if own else None
        advice.append(Advice(demand["id"], not all(each.weak for each in matches), matches, together))
    return advice


def _several_needs(demand: Mapping[str, Any]) -> list[str]:
    if len(needs := needs_of(demand["description"])) > MOST_NEEDS:
        warn(
            ("Demand %s gets no team: it has %d needs, and %d is the most")
            % (
                demand["id"],
                len(needs),
                MOST_NEEDS,
            )
        )
    return needs if 1 < len(needs) <= MOST_NEEDS else []
