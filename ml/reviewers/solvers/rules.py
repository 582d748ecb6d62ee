"""The panel rules `senior` and `institutions`. Both limit the seats that a group takes on one panel.

An institution takes at most one, and the reviewers who are not senior take all but one. So a panel that
cannot get a senior reviewer keeps a seat empty.
"""

from collections import Counter
from collections.abc import Collection

import numpy as np

from collegium.answers.reviewers.scores import places_of
from collegium.errors import InfeasibleError, InputError
from collegium.ml.reviewers.problem import AssignmentProblem, Counts, Keys, Mask, among, occurrences, union

JUNIORS = 0  # the first group; institutions follow


class Rules:
    """A slot is a group on a panel, held as the paper's place times `group_count`, plus the group."""

    def __init__(self, problem: AssignmentProblem, names: Collection[str]) -> None:
        self.problem = problem
        self.names = [name for name in ("senior", "institutions") if name in names]
        groups: list[list[int]] = [[] for _ in problem.scores.reviewers]
        if "senior" in names:
            if problem.senior is None:
                raise InputError("The panel rule 'senior' needs to know which reviewers are senior.")
            groups = [[] if senior else [JUNIORS] for senior in problem.senior]
        if "institutions" in names:
            if problem.institutions is None:
                raise InputError("The panel rule 'institutions' needs the reviewers' institutions.")
            sizes = Counter(name for own in problem.institutions for name in own)
            shared = places_of(sorted(name for name, size in sizes.items() if size > 1))
            for mine, own in zip(groups, problem.institutions, strict=True):
                mine += sorted(1 + shared[name] for name in own if name in shared)
        depth = max(map(len, groups), default=0)
        self.groups: Counts = np.array([mine + [-1] * (depth - len(mine)) for mine in groups], np.int64)
        self.group_count = int(self.groups.max(initial=0)) + 1
        self._forced = np.sort(self.slots(problem.fixed)[1])
        self._check_forced()

    def slots(self, keys: Keys) -> tuple[Counts, Counts]:
        """Each slot that these pairs take, after the place of the pair that takes it."""
        papers, reviewers = self.problem.places(keys)
        groups = self.groups[reviewers]
        takers, layers = np.nonzero(groups >= 0)
        return takers, papers[takers] * self.group_count + groups[takers, layers]

    def space(self, slots: Counts, chosen: Keys | None = None) -> Counts:
        """How many more each slot holds, beside the forced pairs and the chosen ones."""
        papers, groups = np.divmod(slots, self.group_count)
        limit = np.where(groups == JUNIORS, np.maximum(self.problem.needed[papers] - 1, 0), 1)
        space = limit - occurrences(slots, self._forced)
        return space if chosen is None else space - occurrences(slots, np.sort(self.slots(chosen)[1]))

    def kept_by(self, chosen: Keys) -> bool:
        return bool((self.space(self.slots(chosen)[1], chosen) >= 0).all())

    def admit(self, candidates: Keys, chosen: Keys) -> Mask:
        """Which candidates could each join the chosen pairs."""
        takers, slots = self.slots(candidates)
        return ~among(np.arange(len(candidates)), takers[self.space(slots, chosen) <= 0])

    def _check_forced(self) -> None:
        slots = union(self._forced)
        papers, groups = np.divmod(slots[self.space(slots) < 0], self.group_count)
        for rule, fault, broken in (
            ("senior", "leave no seat for a senior reviewer", papers[groups == JUNIORS]),
            ("institutions", "share an institution", papers[groups != JUNIORS]),
        ):
            if len(broken):
                names = self.problem.paper_names(np.bincount(broken) > 0)
                raise InfeasibleError(
                    f"The forced reviewers of these papers {fault}: {names}. "
                    f"Free one pair of each, or drop the rule '{rule}'."
                )
