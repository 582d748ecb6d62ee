"""A run: its settings, its pairs, its panels and its loads, and the pins that it honours."""

from dataclasses import dataclass, field
from typing import Annotated

from collegium.answers.evidence import Evidence
from collegium.answers.fields import TERMS, WEAK, Id
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import Constraints, Quotas, ScoredPair, SolverSettings
from collegium.tables.roles import REVIEWER, role_name


@dataclass(frozen=True)
class Pin:
    """A chair's word on a pair, which holds for every later run."""

    paper: Annotated[Id, "The submission's id."]
    reviewer: Annotated[Id, "The reviewer's id."]
    decision: Annotated[str, "pinned or forbidden."]

    def __str__(self) -> str:
        return f"{self.reviewer} on {self.paper} {self.decision}"


@dataclass(frozen=True)
class Assignment(ScoredPair):
    """A reviewer chosen for a submission."""

    run: Annotated[int, "The run's number."]
    reviewer_name: Annotated[str, "The reviewer's name."]
    title: Annotated[str, "The submission's title."]
    weak: Annotated[bool, WEAK]
    no_papers: Annotated[bool, "Whether the reviewer was scored from areas and bids alone."]
    forced: Annotated[bool, "Whether the chair pinned or forced the pair."]
    bid: Annotated[str | None, "The reviewer's, as it was given."]
    cited: Annotated[int, "How many of the reviewer's papers the submission cites."]
    topics: Annotated[list[str], "The submission's topics that the reviewer covers."]
    terms: Annotated[list[str], TERMS]
    evidence: Annotated[list[Evidence], "The reviewer's closest papers."]
    barred: Annotated[str | None, "Why the pair could not be made today, such as a conflict found since."]

    def flags(self) -> list[str]:
        marks = {"barred": self.barred, "weak": self.weak, "no papers": self.no_papers, "forced": self.forced}
        return [name for name, holds in marks.items() if holds]

    def reasons(self) -> list[str]:
        """Say why the pair was made, apart from the closest papers."""
        reasons = {
            "Barred since": self.barred,
            "Covers": "; ".join(self.topics),
            "Shares": ", ".join(self.terms),
            "Papers that it cites": self.cited,
            "Bid": self.bid,
        }
        return [f"{name}: {value}" for name, value in reasons.items() if value]


@dataclass(frozen=True)
class Panel:
    """How well a run serves a submission."""

    paper: Annotated[Id, "The submission's id."]
    title: Annotated[str, "Its title."]
    score: Annotated[float, "The sum of its reviewers' scores."]
    coverage: Annotated[float, "How much of its topics they know, from 0 to 1."]
    unfilled: Annotated[int, "Empty seats."]
    topics: Annotated[list[str], "The submission's topics."]
    uncovered: Annotated[list[str], "The topics that none of them covers."]


@dataclass(frozen=True)
class ReviewerLoad:
    """How many papers a run gives a reviewer."""

    reviewer: Annotated[Id, "The reviewer's id."]
    name: Annotated[str, "Their name."]
    papers: Annotated[int, "How many they are given."]
    max_load: Annotated[int, "How many they could take."]


@dataclass(frozen=True)
class RunSettings:
    quotas: Quotas
    solver: SolverSettings = field(default_factory=SolverSettings)
    affinity: AffinitySettings = field(default_factory=AffinitySettings)
    constraints: Constraints = field(default_factory=Constraints)
    policy: Policy | None = None  # by default the conference's
    repairs: int | None = None  # the run whose pairs are kept as far as can be
    role: str = REVIEWER  # the members who are assigned

    def __post_init__(self) -> None:
        object.__setattr__(self, "role", role_name(self.role))


@dataclass(frozen=True)
class Run:
    """A stored assignment of a conference."""

    conference: Annotated[str, "The conference's name."]
    number: Annotated[int, "From 1."]
    role: Annotated[str, "Whose seats it fills, such as reviewer or area chair."]
    created: Annotated[str, "When, in UTC."]
    settings: RunSettings
    inputs: Annotated[str, "A digest of all that the solver saw."]
    encoders: Annotated[list[str], "The text models that gave the scores."]
    pairs: Annotated[int, "The number of assigned pairs."]
    total: Annotated[float, "The sum of their scores."]
    mean: Annotated[float, "The mean of their scores."]
    worst: Annotated[float, "The lowest sum of a panel's scores."]
    coverage: Annotated[float, "The mean over the panels."]
    weak: Annotated[int, "The number of weak pairs."]
    unfilled: Annotated[int, "Empty seats."]
    solver_seconds: Annotated[float, "How long the solver took."]
    gap: Annotated[
        float | None, "The share by which the total could be higher under its rules, if that is known."
    ]


@dataclass(frozen=True)
class Comparison:
    """What changed from one run to another."""

    first: Annotated[Run, "The earlier run."]
    second: Annotated[Run, "The later run."]
    kept: Annotated[int, "The number of pairs in both."]
    removed: Annotated[list[ScoredPair], "The pairs only in the first."]
    added: Annotated[list[ScoredPair], "The pairs only in the second."]
