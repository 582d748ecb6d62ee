"""Why a request cannot be met: who is on the short side of the minimum cut, and the least that helps."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from collegium.errors import InfeasibleError
from collegium.ml.arrays import Mask
from collegium.ml.reviewers.solvers.panel_rules import labels
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts, Keys, union
from collegium.ml.reviewers.solvers.search.flow import WHOLE, Flow, FlowUnits
from collegium.ml.reviewers.solvers.search.pool import fullest, scattered
from collegium.notices import Notice


def check_quotas(problem: AssignmentProblem) -> None:
    """Refuse quotas and forced pairs that contradict each other, which no partial assignment mends."""
    if (crossed := problem.min_load > problem.max_load).any():
        raise InfeasibleError(Notice("solving.min_above_max", reviewers=problem.reviewer_names(crossed)))
    if (crowded := problem.seats < 0).any():
        names, excess = problem.paper_names(crowded), -problem.seats[crowded].sum()
        raise InfeasibleError(Notice("solving.forced_over_seats", papers=names, excess=excess))
    if (overworked := problem.room < 0).any():
        names, excess = problem.reviewer_names(overworked), -problem.room[overworked].sum()
        raise InfeasibleError(Notice("solving.forced_over_load", reviewers=names, excess=excess))


def explain(problem: AssignmentProblem, share: FlowUnits = WHOLE) -> InfeasibleError:
    empty, idle = (flow := _fullest(problem)).shortfall
    causes = _empty_seats(problem, flow) if empty else []
    causes += _idle_reviewers(problem, flow) if idle else []
    return _refusal(causes or [_capped(problem, share)])


def check_labels(rules: PanelRules) -> None:
    """Every panel must get so many with a label, which is an assignment problem of its own."""
    problem = rules.problem
    forced = problem.counts(problem.fixed)
    for rule in filter(labels.least, rules.listed):
        holders = labels.holders(problem, rule)
        served = problem.counts(problem.fixed[holders[problem.places(problem.fixed)[1]]])[0]
        labelled = replace(
            problem,
            needed=forced[0] + np.clip(labels.least(rule) - served, 0, problem.seats),
            min_load=np.zeros_like(problem.min_load),
            max_load=np.where(holders, problem.max_load, forced[1]),
        )
        if missing := (flow := _fullest(labelled)).shortfall[0]:
            papers, reviewers = _crowded(labelled, flow)
            which = "senior" if rule.kind == "senior" else "label"
            facts = {"rule": str(rule), "label": rule.label, "missing": missing}
            cause = Notice(f"solving.no_{which}", papers=problem.paper_names(papers), **facts)
            if not reviewers.any():
                raise _refusal([cause, Notice(f"solving.add_{which}s", **facts)])
            names = problem.reviewer_names(reviewers)
            raise _refusal([cause, Notice(f"solving.raise_{which}_loads", reviewers=names, **facts)])


def under_rules(rules: PanelRules, chosen: Keys, is_proven: bool) -> InfeasibleError:
    """`chosen` is the assignment within the rules that falls short by the least."""
    problem, names = rules.problem, rules.names
    filled, loads = problem.counts(chosen)
    empty, idle = problem.seats - filled, np.maximum(problem.owed - loads, 0)
    seats = Notice("solving.seats_short", seats=empty.sum(), papers=problem.paper_names(empty > 0))
    lack = Notice("solving.loads_short", reviews=idle.sum(), reviewers=problem.reviewer_names(idle > 0))
    if empty.any() and idle.any():
        cause = Notice("solving.rules_leave_both", rules=names, seats=seats, loads=lack)
    elif empty.any():
        cause = Notice("solving.rules_leave_seats", rules=names, seats=seats)
    else:
        cause = Notice("solving.rules_leave_loads", rules=names, loads=lack)
    return _refusal(
        [cause] if is_proven else [cause, Notice("solving.unproven", seconds=rules.effort.seconds)]
    )


def _refusal(sentences: list[Notice]) -> InfeasibleError:
    joined = Notice("solving.partial")
    for first in reversed(sentences):
        joined = Notice("general.both", first=first, second=joined)
    return InfeasibleError(joined)


def _empty_seats(problem: AssignmentProblem, flow: Flow) -> list[Notice]:
    if not (serving := problem.max_load > 0).any():
        return [Notice("solving.no_loads")]
    closed = problem.closed[serving[problem.places(problem.closed)[1]]]
    lack = problem.seats - (serving.sum() - problem.counts(closed)[0])
    if (short := lack > 0).any():
        return [Notice("solving.too_few_free", papers=problem.paper_names(short), lack=lack.max())]

    def suffices(extra: int) -> bool:
        return not _fullest(replace(problem, max_load=problem.max_load + extra * serving)).shortfall[0]

    papers, reviewers = _crowded(problem, flow)
    needed, missing = problem.seats[papers].sum(), flow.shortfall[0]
    extra, loads = _least(suffices, missing), problem.max_load[serving]
    names = problem.paper_names(papers)
    said = [Notice("solving.seats_open", filled=needed - missing, needed=needed, papers=names)]
    if reviewers.any():
        said.append(Notice("solving.full", reviewers=problem.reviewer_names(reviewers)))
    if np.ptp(loads) == 0:
        return [*said, Notice("solving.raise_load_to", load=loads[0] + extra, missing=missing)]
    return [*said, Notice("solving.raise_loads_by", extra=extra, missing=missing)]


def _idle_reviewers(problem: AssignmentProblem, flow: Flow) -> list[Notice]:
    def suffices(less: int) -> bool:
        return not _fullest(replace(problem, min_load=np.maximum(problem.min_load - less, 0))).shortfall[1]

    blocked = problem.places(union(problem.closed, flow.chosen))[::-1]
    chosen = problem.places(flow.chosen)[::-1]
    reviewers, _ = _reach(problem.counts(flow.chosen)[1] < problem.owed, problem.seats > 0, blocked, chosen)
    owed, loads = problem.min_load[reviewers].sum(), problem.min_load[problem.min_load > 0]
    less, names = _least(suffices, int(loads.max())), problem.reviewer_names(reviewers)
    cause = Notice("solving.idle", owed=owed, given=owed - flow.shortfall[1], reviewers=names)
    if np.ptp(loads) == 0:
        return [cause, Notice("solving.lower_load_to", load=loads[0] - less)]
    return [cause, Notice("solving.lower_loads_by", less=less)]


def _capped(problem: AssignmentProblem, share: FlowUnits) -> Notice:
    flow = _fullest(problem, share)
    if flow.shortfall[0]:
        who = Notice("solving.capped_papers", papers=problem.paper_names(_crowded(problem, flow, share)[0]))
    else:
        idle = problem.counts(flow.chosen, flow.amounts)[1] < problem.owed * share.whole
        who = Notice("solving.capped_reviewers", reviewers=problem.reviewer_names(idle))
    percent = _least(lambda most: not any(_fullest(problem, FlowUnits(most, 100)).shortfall), 100)
    return Notice("solving.capped", cap=share.most / share.whole, who=who, enough=percent / 100)


def _crowded(problem: AssignmentProblem, flow: Flow, share: FlowUnits = WHOLE) -> tuple[Mask, Mask]:
    """Find the papers that compete for too few reviews, and the full reviewers for whom they compete."""
    short = problem.counts(flow.chosen, flow.amounts)[0] < problem.seats * share.whole
    blocked = union(problem.closed, flow.chosen[flow.amounts == share.most])
    return _reach(short, problem.room > 0, problem.places(blocked), problem.places(flow.chosen))


def _reach(
    own: Mask, usable: Mask, blocked: tuple[Counts, Counts], chosen: tuple[Counts, Counts]
) -> tuple[Mask, Mask]:
    """Find who is reached on each side, going across by any unblocked pair and back by a chosen one."""
    while True:
        others = usable & (np.bincount(blocked[1][own[blocked[0]]], minlength=len(usable)) < own.sum())
        wider = own | (np.bincount(chosen[0][others[chosen[1]]], minlength=len(own)) > 0)
        if (wider == own).all():
            return own, others
        own = wider


def _fullest(problem: AssignmentProblem, share: FlowUnits = WHOLE) -> Flow:
    return fullest(problem, scattered(problem, share), share)[0]


def _least(suffices: Callable[[int], bool], enough: int) -> int:
    return bisect_left(range(enough), True, lo=1, key=suffices)
