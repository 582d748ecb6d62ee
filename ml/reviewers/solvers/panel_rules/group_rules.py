"""Enforce the panel rules that limit how many seats a group of reviewers takes on one panel."""

from collections.abc import Collection

import numpy as np

from collegium.errors import InfeasibleError
from collegium.ml.reviewers.solvers.panel_rules import institutions, senior
from collegium.ml.reviewers.solvers.problem import (
    AssignmentProblem,
    Counts,
    Keys,
    Mask,
    among,
    occurrences,
    union,
)
from collegium.notices import Notice
from collegium.text import places_of

GROUP_RULES = {"senior": senior, "institutions": institutions}


class PanelRules:
    """A slot is a group on a panel, held as the paper's place times `group_count`, plus the group."""

    def __init__(self, problem: AssignmentProblem, names: Collection[str]) -> None:
        self.problem = problem
        self.names = [name for name in GROUP_RULES if name in names]
        groups: list[list[int]] = [[] for _ in problem.scores.reviewers]
        rule_of_group: list[int] = []
        for place, name in enumerate(self.names):
            memberships = GROUP_RULES[name].groups(problem)
            numbers = places_of(sorted(set().union(*memberships)))
            for mine, own in zip(groups, memberships, strict=True):
                mine += sorted(len(rule_of_group) + numbers[group] for group in own)
            rule_of_group += [place] * len(numbers)
        self._rule_of_group = np.array(rule_of_group, np.int64)
        limits = [GROUP_RULES[name].limit(problem) for name in self.names]
        self._limits = np.array(limits, np.int64).reshape(len(limits), problem.shape[0])
        depth = max(map(len, groups), default=0)
        self.groups: Counts = np.array([mine + [-1] * (depth - len(mine)) for mine in groups], np.int64)
        self.group_count = int(self.groups.max(initial=0)) + 1
        self._forced = np.sort(self.slots(problem.fixed)[1])
        self._check_forced()

    def slots(self, keys: Keys) -> tuple[Counts, Counts]:
        """Return every slot that these pairs take: the place of the pair, and the slot."""
        papers, reviewers = self.problem.places(keys)
        groups = self.groups[reviewers]
        takers, layers = np.nonzero(groups >= 0)
        return takers, papers[takers] * self.group_count + groups[takers, layers]

    def space(self, slots: Counts, chosen: Keys | None = None) -> Counts:
        """Count the seats left in each slot, after the forced pairs and the chosen ones."""
        papers, groups = np.divmod(slots, self.group_count)
        space = self._limits[self._rule_of_group[groups], papers] - occurrences(slots, self._forced)
        return space if chosen is None else space - occurrences(slots, np.sort(self.slots(chosen)[1]))

    def kept_by(self, chosen: Keys) -> bool:
        return bool((self.space(self.slots(chosen)[1], chosen) >= 0).all())

    def admit(self, candidates: Keys, chosen: Keys) -> Mask:
        """Mark the candidates that could each join the chosen pairs."""
        takers, slots = self.slots(candidates)
        return ~among(np.arange(len(candidates)), takers[self.space(slots, chosen) <= 0])

    def _check_forced(self) -> None:
        slots = union(self._forced)
        papers, groups = np.divmod(slots[self.space(slots) < 0], self.group_count)
        for place, name in enumerate(self.names):
            if len(broken := papers[self._rule_of_group[groups] == place]):
                names = self.problem.paper_names(np.bincount(broken) > 0)
                raise InfeasibleError(Notice(f"solving.forced_against_{name}", papers=names))
