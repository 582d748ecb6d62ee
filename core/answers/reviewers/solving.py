"""What an assignment is asked to meet, and what comes of it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from collegium import limits
from collegium.answers.fields import Id
from collegium.answers.reviewers.panel_rules import PANEL_RULES, PanelRule
from collegium.errors import InputError, require_choice, require_range
from collegium.notices import Notice

SOLVERS = ("optimal", "fair", "randomized", "ardc")
TIME_LIMIT = 60  # seconds


@dataclass(frozen=True)
class Quotas:
    """Reviews for each paper, and the most and the fewest papers for each reviewer."""

    per_paper: int
    max_load: int
    min_load: int = 0

    def __post_init__(self) -> None:
        require_range("The reviews per paper", self.per_paper, 1, limits.QUOTA)
        require_range("The maximum load", self.max_load, 0, limits.QUOTA)
        require_range("The minimum load", self.min_load, 0, self.max_load)


@dataclass(frozen=True)
class SolverSettings:
    """Without a `seed`, all but `randomized` take 0. The default `lift` goes by the problem's size."""

    solver: str = "optimal"
    rules: Annotated[tuple[str, ...], f"Panel rules: {', '.join(PANEL_RULES)}."] = ()
    allow_partial: Annotated[
        bool, "If not every seat can be filled, fill what can be, and spread the gaps."
    ] = False
    alternates: Annotated[int, "Stand-ins for each paper."] = 0
    seed: Annotated[int | None, "To repeat a draw. Else `randomized` draws its own."] = None
    max_probability: Annotated[float, "Of any one pair, for `randomized`."] = 0.5
    coverage_weight: Annotated[float, "ARDC's omega."] = 0.4
    panel_weight: Annotated[float, "ARDC's sigma."] = 0.1
    rarity: Annotated[float, "ARDC's epsilon."] = 0.02
    lift: Annotated[float | None, "How far `fair` takes the worst paper towards its best, from 0 to 1."] = (
        None
    )
    time_limit: Annotated[int, "Seconds for the search under panel rules."] = TIME_LIMIT

    def __post_init__(self) -> None:
        require_choice("solver", self.solver, SOLVERS)
        require_range("The number of panel rules", len(self.rules), 0, limits.PANEL_RULES)
        object.__setattr__(
            self, "rules", tuple(dict.fromkeys(str(PanelRule.parse(rule)) for rule in self.rules))
        )
        require_range("The time limit", self.time_limit, 1, limits.SOLVER_SECONDS)
        require_range("The number of alternates", self.alternates, 0, limits.TOP)
        if self.solver == "randomized" and self.seed is None:
            # Whoever knows the seed can bid on the draw. It fits GraphQL's Int, so it can be given again.
            object.__setattr__(self, "seed", secrets.randbits(31))
        require_range("The seed", self.seed or 0, 0, 2**63 - 1)
        for what, given, least in (
            ("maximum probability", self.max_probability, 0.01),
            ("coverage weight", self.coverage_weight, 0),
            ("panel weight", self.panel_weight, 0),
            ("rarity", self.rarity, 0),
            ("lift", self.lift or 0, 0),
        ):
            if not least <= given <= 1:
                raise InputError(Notice("solving.share_range", what=what, least=least, given=given))

    def require_honoured_rules(self) -> None:
        for rule in self.rules:
            unable = ("randomized", "fair") if rule == "topics" else ("randomized",)
            if self.solver in unable:
                able = [solver for solver in SOLVERS if solver not in unable]
                raise InputError(Notice("solving.rule_unhonoured", solver=self.solver, rule=rule, able=able))


@dataclass(frozen=True)
class Constraints:
    """Pairs of a paper's id and a reviewer's id."""

    forbidden: tuple[tuple[str, str], ...] = ()
    forced: tuple[tuple[str, str], ...] = ()

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(sum((part.forbidden for part in parts), ()), sum((part.forced for part in parts), ()))


@dataclass(frozen=True)
class ScoredPair:
    """A paper and a reviewer, with their score."""

    paper: Annotated[Id, "The submission's id."]
    reviewer: Annotated[Id, "The reviewer's id."]
    score: Annotated[float, "Their affinity."]


@dataclass(frozen=True)
class Solution:
    """An assignment from the caller's own scores."""

    pairs: Annotated[list[ScoredPair], "The chosen pairs."]
    alternates: Annotated[list[ScoredPair], "The stand-ins, if any were asked for."]
    unfilled: dict[str, int]  # empty seats, by paper
    seed: Annotated[int | None, "The one that was given, or that `randomized` drew."]
    chances: Sequence[ScoredPair] = ()  # of `randomized`, with each pair's probability as its score
    gap: float | None = None  # the share by which the total could be higher, where a solver proves one
