"""Labs and teams for demands that are typed, in a file or stored."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from collegium import limits
from collegium.answers.labs import options
from collegium.answers.labs.matches import LabAdvice, LabMatch, Team
from collegium.answers.labs.options import (
    DEFAULT_MATCHING,
    LISTED,
    MOST_NEEDS,
    Judgements,
    LabFilters,
    Matching,
)
from collegium.errors import require_range
from collegium.ml.labs.matcher import Matcher
from collegium.ml.labs.teams import find_team
from collegium.ml.labs.text.demands import DemandReading, problem_of
from collegium.notices import Notice, warn
from collegium.runtime.progress import track
from collegium.service.build.matches import STORED, store_matches
from collegium.service.labs.needs import restated
from collegium.service.labs.read import statuses, stored_demands
from collegium.service.labs.store import open_matcher
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand

METHODS = options.METHODS


def ask(
    workspace: Workspace,
    demand: Demand,
    *,
    top: int | None = None,
    method: str = METHODS[0],
    weights: str | None = None,
    judgements: Judgements | None = None,
    filters: LabFilters = options.NO_FILTERS,
) -> list[LabMatch]:
    """The best labs for a demand, of which nothing is stored. Without `top`, none if none fits."""
    matching = Matching(method, weights, judgements, filters)
    return advise(workspace, [demand], matching, top=top, teams=False)[0].matches


def advise(
    workspace: Workspace,
    demands: Sequence[Demand],
    matching: Matching,
    *,
    top: int | None = None,
    teams: bool = True,
) -> list[LabAdvice]:
    """Ask for a batch of demands. With `teams`, each demand of several needs also gets a team."""
    count = _count(top)
    return [
        _listed(advice, top) for advice in _advise(open_matcher(workspace, matching), demands, count, teams)
    ]


def advise_stored(
    workspace: Workspace,
    demand: str | None = None,
    matching: Matching = DEFAULT_MATCHING,
    *,
    top: int | None = None,
    teams: bool = True,
    core_need: str | None = None,
) -> list[LabAdvice]:
    """Advise on the stored demand with this id, or on all, and show their outcomes.

    Only the default answer is stored as MATCHES, so that the graph does not depend on who asked last.
    """
    count, as_stored = max(_count(top), STORED), core_need is None
    demands = [restated(given, core_need) for given in stored_demands(workspace, demand)]
    found = _advise(open_matcher(workspace, matching, stored=as_stored), demands, count, teams)
    if as_stored and replace(matching, weights=matching.weighting) == Matching(weights="depth"):
        matches = [_listed(advice, None).matches for advice in found]
        store_matches(workspace, "labs/write", [*map(dict, demands)], matches)
    return [
        _listed(
            replace(advice, matches=[replace(lab, outcome=by_lab.get(lab.id)) for lab in advice.matches]), top
        )
        for advice, by_lab in zip(found, statuses(workspace.graph, demands), strict=True)
    ]


def team(workspace: Workspace, needs: Demand | Sequence[str], matching: Matching = DEFAULT_MATCHING) -> Team:
    """The smallest set of labs that covers the needs. A demand or a single text is first split."""
    if isinstance(needs, Demand):
        texts = DemandReading(dict(needs)).needs
    else:
        require_range("The number of needs", len(needs), 1, MOST_NEEDS)
        parsed = [dict(Demand.parse({"description": need})) for need in needs]
        texts = DemandReading(parsed[0]).needs if len(needs) == 1 else [*map(problem_of, parsed)]
    require_range("The number of needs", len(texts), 1, MOST_NEEDS)
    matcher = open_matcher(workspace, matching)
    return find_team(matcher, matcher.questions(texts))


def _count(top: int | None) -> int:
    count = LISTED if top is None else top
    require_range("top", count, 1, limits.TOP)
    return count


def _listed(advice: LabAdvice, top: int | None) -> LabAdvice:
    return replace(advice, matches=advice.matches[: top or (LISTED if advice.fits else 0)])


def _advise(matcher: Matcher, demands: Sequence[Demand], top: int, teams: bool) -> list[LabAdvice]:
    """A demand without an id is numbered from 1. The texts of all demands are encoded in one batch."""
    ids = [demand.id or str(number) for number, demand in enumerate(demands, 1)]
    readings = [DemandReading(dict(demand)) for demand in demands]
    needs = [
        _several(key, reading.needs) if teams else [] for key, reading in zip(ids, readings, strict=True)
    ]
    questions = matcher.questions([*(reading.problem for reading in readings), *chain.from_iterable(needs)])
    ranked, of_needs = matcher.explain(questions[: len(ids)]), iter(questions[len(ids) :])
    advice = []
    for place in track(range(len(ids)), Notice("labs.ranking")):
        why = next(ranked)
        together = find_team(matcher, [next(of_needs) for _ in needs[place]]) if needs[place] else None
        fits = not why.foreign or matcher.knows_any(readings[place].statements)
        advice.append(LabAdvice(ids[place], fits, why.matches(top), together, readings[place].sentences))
    return advice


def _several(key: str, needs: list[str]) -> list[str]:
    if len(needs) > MOST_NEEDS:
        warn(Notice("labs.too_many_needs", demand=key, count=len(needs), most=MOST_NEEDS))
    return needs if 1 < len(needs) <= MOST_NEEDS else []
