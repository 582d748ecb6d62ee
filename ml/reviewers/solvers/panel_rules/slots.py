"""Enforce the panel rules. Each of them comes down to slots, of which only so many pairs may take one."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.errors import InfeasibleError
from collegium.ml.arrays import Floats, Mask, Sparse
from collegium.ml.reviewers.solvers.panel_rules import coauthors, countries, institutions, labels
from collegium.ml.reviewers.solvers.panel_rules.cycles import Cycles
from collegium.ml.reviewers.solvers.problem import (
    AssignmentProblem,
    Counts,
    Keys,
    occurrences,
)
from collegium.ml.reviewers.solvers.search.effort import Effort
from collegium.notices import Notice
from collegium.text import places_of

GROUP_RULES: dict[str, Any] = {
    "senior": labels,
    "at most": labels,
    "at least": labels,
    "country": countries,
    "institutions": institutions,
    "no-coauthors": coauthors,
}
NO_CYCLES = PanelRule("no-cycles")


class PanelRules:
    """A slot is a group on a panel, held as the paper's place times the number of groups, plus the group.

    The slots of cycles follow those. `effort` is that of every search under these rules.
    """

    def __init__(
        self, problem: AssignmentProblem, names: Iterable[str], effort: Effort | None = None
    ) -> None:
        self.problem, self.effort = problem, effort or Effort()
        asked = [*map(PanelRule.parse, names)]
        self.listed = [rule for rule in asked if rule.kind in GROUP_RULES]
        groups: list[list[int]] = [[] for _ in problem.scores.reviewers]
        rule_of_group: list[int] = []
        for place, rule in enumerate(self.listed):
            memberships = GROUP_RULES[rule.kind].groups(problem, rule)
            numbers = places_of(sorted(set().union(*memberships)))
            for mine, own in zip(groups, memberships, strict=True):
                mine += sorted(len(rule_of_group) + numbers[group] for group in own)
            rule_of_group += [place] * len(numbers)
        limits = [GROUP_RULES[rule.kind].limit(problem, rule) for rule in self.listed]
        self._limits = np.array(limits, np.int64).reshape(len(limits), problem.shape[0])
        self._rule_of_group, self._width = np.array(rule_of_group, np.int64), max(len(rule_of_group), 1)
        self._memberships = groups
        self._cycles = Cycles(problem) if NO_CYCLES in asked else None
        self._first_cycle = problem.shape[0] * self._width
        self.listed += [NO_CYCLES] * bool(self._cycles)
        self._forced = np.sort(self.slots(problem.fixed)[1])
        self._check_forced()

    @cached_property
    def _groups(self) -> Sparse:
        """A row for each reviewer. SciPy is imported late, as that takes longer than many a solve."""
        from scipy import sparse

        groups = self._memberships
        starts, members = np.cumsum([0, *map(len, groups)]), np.fromiter(chain(*groups), np.int64)
        return sparse.csr_array((np.ones(len(members)), members, starts), (len(groups), self._width))

    @property
    def names(self) -> list[str]:
        return [*map(str, self.listed)]

    def slots(self, keys: Keys) -> tuple[Counts, Counts]:
        """Return every slot that these pairs take: the place of the pair, and the slot."""
        if not self.listed:
            return keys[:0], keys[:0]
        papers, reviewers = self.problem.places(keys)
        takers, groups = self._groups[reviewers].nonzero()
        closers, cycles = self._cycles.slots(keys) if self._cycles else (keys[:0], keys[:0])
        return np.r_[takers, closers], np.r_[
            papers[takers] * self._width + groups, self._first_cycle + cycles
        ]

    def space(self, slots: Counts, chosen: Keys | None = None) -> Counts:
        """Count the seats left in each slot, after the forced pairs and the chosen ones."""
        space, on_panel = np.ones_like(slots), slots < self._first_cycle
        papers, groups = np.divmod(slots[on_panel], self._width)
        space[on_panel] = self._limits[self._rule_of_group[groups], papers]
        space -= occurrences(slots, self._forced)
        return space if chosen is None else space - occurrences(slots, np.sort(self.slots(chosen)[1]))

    def kept_by(self, chosen: Keys) -> bool:
        return bool((self.space(self.slots(chosen)[1], chosen) >= 0).all())

    def broken_by(self, chosen: Keys) -> Keys:
        """Return the pairs that take an overfull slot."""
        takers, slots = self.slots(chosen)
        return chosen[takers[self.space(slots, chosen) < 0]]

    def admit(self, candidates: Keys, chosen: Keys) -> Mask:
        """Mark the candidates that could each join the chosen pairs."""
        takers, slots = self.slots(candidates)
        return _all_but(takers[self.space(slots, chosen) <= 0], len(candidates))

    def fitting(self, keys: Keys, merits: Floats, cycles_only: bool = False) -> Mask:
        """Mark pairs that keep the rules together. Where too many take a slot, those of most merit stay."""
        if cycles_only and not self._cycles:
            return np.ones(len(keys), bool)
        takers, slots = self.slots(keys)
        order = np.lexsort((-merits[takers], slots))
        takers, slots = takers[order], slots[order]
        is_late = np.arange(len(slots)) - slots.searchsorted(slots) >= self.space(slots)
        return _all_but(takers[is_late & (slots >= self._first_cycle * cycles_only)], len(keys))

    def charges(self, slots: Counts, prices: Floats) -> Callable[[slice], Floats]:
        """Give what the pairs of some papers would pay for the panels' slots that they take."""
        from scipy import sparse

        on_panel, shape = slots < self._first_cycle, (self.problem.shape[0], self._width)
        by_group = sparse.csr_array((prices[on_panel], np.divmod(slots[on_panel], self._width)), shape)
        members = sparse.csr_array(self._groups.T)
        return lambda rows: (by_group[rows] @ members).toarray()

    def shut_out(self, chosen: Keys) -> Callable[[slice], Mask]:
        """Mark the pairs of some papers whose group has no seat left beside the chosen pairs."""
        slots = np.r_[self._forced, self.slots(chosen)[1]]
        is_full = self.charges(slots, (self.space(slots, chosen) <= 0).astype(float))
        members, groups = self._groups.nonzero()
        is_ruled = np.zeros((len(self._limits), self.problem.shape[1]), bool)
        is_ruled[self._rule_of_group[groups], members] = True
        return lambda rows: (is_full(rows) > 0) | ((self._limits[:, rows] == 0).T @ is_ruled)

    def _check_forced(self) -> None:
        takers, slots = self.slots(self.problem.fixed)
        rules, on_panel = np.full(len(slots), len(self._limits)), slots < self._first_cycle
        rules[on_panel] = self._rule_of_group[slots[on_panel] % self._width]
        is_overfull = self.space(slots) < 0
        for place, rule in enumerate(self.listed):
            if len(broken := self.problem.fixed[takers[is_overfull & (rules == place)]]):
                papers = self.problem.paper_names(self.problem.counts(broken)[0] > 0)
                code = rule.kind if rule.kind in ("senior", "institutions") else "rule"
                raise InfeasibleError(Notice(f"solving.forced_against_{code}", papers=papers, rule=str(rule)))


def _all_but(places: Counts, size: int) -> Mask:
    return ~np.bincount(places, minlength=size).astype(bool)
