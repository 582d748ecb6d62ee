"""Labs and teams for demands that are typed, in a file or stored."""

from collections.abc import Sequence
from dataclasses import replace

from collegium import limits
from collegium.answers.labs import options
from collegium.answers.labs.matches import LabAdvice, LabMatch, Team
from collegium.answers.labs.options import DEFAULT_MATCHING, MOST_NEEDS, Judgements, LabFilters, Matching
from collegium.errors import require_range
from collegium.ml.labs.matcher import Matcher
from collegium.ml.labs.teams import find_team
from collegium.ml.labs.text.demands import needs_of, problem_of
from collegium.notices import Notice, warn
from collegium.runtime.progress import track
from collegium.service.build.matches import STORED, store_matches
from collegium.service.labs.read import statuses, stored_demands
from collegium.service.labs.store import open_matcher
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand

METHODS = options.METHODS


def ask(
    workspace: Workspace,
    demand: Demand,
    *,
    top: int = 10,
    method: str = METHODS[0],
    weights: str | None = None,
    judgements: Judgements | None = None,
    filters: LabFilters = options.NO_FILTERS,
) -> list[LabMatch]:
    """The best labs for a demand, of which nothing is stored."""
    matching = Matching(method, weights, judgements, filters)
    return advise(workspace, [demand], matching, top=top, teams=False)[0].matches


def advise(
    workspace: Workspace, demands: Sequence[Demand], matching: Matching, *, top: int = 10, teams: bool = True
) -> list[LabAdvice]:
    """Ask for a batch of demands. With `teams`, each demand of several needs also gets a team."""
    require_range("top", top, 1, limits.TOP)
    return _advise(open_matcher(workspace, matching), demands, top, teams)


def advise_stored(
    workspace: Workspace,
    demand: str | None = None,
    matching: Matching = DEFAULT_MATCHING,
    *,
    top: int = 10,
    teams: bool = True,
) -> list[LabAdvice]:
    """Advise on the stored demand with this id, or on all, and show their outcomes.

    Only the default answer is stored as MATCHES, so that the graph does not depend on who asked last.
    """
    require_range("top", top, 1, limits.TOP)
    demands = stored_demands(workspace, demand)
    found = _advise(open_matcher(workspace, matching, stored=True), demands, max(top, STORED), teams)
    if replace(matching, weights=matching.weighting) == Matching(weights="depth"):
        store_matches(workspace, "labs/write", [*map(dict, demands)], [advice.matches for advice in found])
    return [
        replace(advice, matches=[replace(lab, outcome=by_lab.get(lab.id)) for lab in advice.matches[:top]])
        for advice, by_lab in zip(found, statuses(workspace.graph, demands), strict=True)
    ]


def team(workspace: Workspace, needs: Sequence[str], matching: Matching = DEFAULT_MATCHING) -> Team:
    """The smallest set of labs that covers the needs. A single text is first split into its needs."""
    require_range("The number of needs", len(needs), 1, MOST_NEEDS)
    parsed = [dict(Demand.parse({"description": need})) for need in needs]
    texts = needs_of(parsed[0]["description"]) if len(needs) == 1 else [*map(problem_of, parsed)]
    require_range("The number of needs", len(texts), 1, MOST_NEEDS)
    matcher = open_matcher(workspace, matching)
    return find_team(matcher, matcher.questions(texts))


def _advise(matcher: Matcher, demands: Sequence[Demand], top: int, teams: bool) -> list[LabAdvice]:
    """A demand without an id is numbered from 1. The texts of all demands are encoded in one batch."""
    ids = [demand.id or str(number) for number, demand in enumerate(demands, 1)]
    asked = [
        (key, problem_of(dict(demand)), _several_needs(key, demand) if teams else [])
        for key, demand in zip(ids, demands, strict=True)
    ]
    questions = iter(matcher.questions([text for _, problem, needs in asked for text in (problem, *needs)]))
    advice = []
    for key, _, needs in track(asked, Notice("labs.ranking")):
        matches = matcher.rank_labs(next(questions), top)
        together = find_team(matcher, [next(questions) for _ in needs]) if needs else None
        advice.append(LabAdvice(key, not all(match.weak for match in matches), matches, together))
    return advice


def _several_needs(key: str, demand: Demand) -> list[str]:
    if len(needs := needs_of(demand.description)) > MOST_NEEDS:
        warn(Notice("labs.too_many_needs", demand=key, count=len(needs), most=MOST_NEEDS))
    return needs if 1 < len(needs) <= MOST_NEEDS else []
