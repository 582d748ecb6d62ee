"""What the reviewer services return."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from collegium.answers.evidence import Evidence
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import Constraints, Quotas, SolverSettings
from collegium.errors import some
from collegium.reports.loads import ScoredPair


@dataclass(frozen=True)
class Conference:
    name: str
    year: int
    policy: Policy
    submissions: int
    reviewers: int
    runs: int


@dataclass(frozen=True)
class Link:
    """Which author a reviewer is."""

    reviewer: str
    name: str
    email: str | None
    status: str
    basis: str | None
    author_id: list[str]
    same_as: str | None
    papers: int
    candidates: list[str]

    @property
    def is_settled(self) -> bool:
        return self.status in ("linked", "absent")


@dataclass(frozen=True)
class ConflictOfInterest:
    paper: str
    reviewer: str
    reason: str
    rule: str
    reviewer_name: str
    title: str
    certain: bool
    author: str | None
    works: list[str]
    institution: str | None
    years: list[int]


def some_conflicts(conflicts: Iterable[ConflictOfInterest]) -> str:
    """The first few, for a message."""
    return some([f"{each.reviewer_name} on {each.paper} ({each.reason})" for each in conflicts])


@dataclass(frozen=True)
class Pin:
    """A chair's word on a pair: "pinned", "forbidden", or "free" to take that back."""

    paper: str
    reviewer: str
    decision: str

    def __str__(self) -> str:
        return f"{self.reviewer} on {self.paper} {self.decision}"


@dataclass(frozen=True)
class Cycle:
    """Two reviewers, each of whom bid on, or was assigned, a submission of the other."""

    kind: str
    reviewer: str
    reviewer_name: str
    paper: str
    other_reviewer: str
    other_reviewer_name: str
    other_paper: str

    def __str__(self) -> str:
        verb = "bid for" if self.kind == "bids" else "reviews"
        one, other = self.reviewer_name, self.other_reviewer_name
        return f"{one} {verb} {self.paper} by {other}, who {verb} {self.other_paper} by {one}."


@dataclass(frozen=True)
class Assignment(ScoredPair):
    run: int
    reviewer_name: str
    title: str
    weak: bool
    no_papers: bool
    forced: bool
    bid: str | None
    cited: int
    topics: list[str]
    terms: list[str]
    evidence: list[Evidence]
    barred: str | None  # why the pair could not be made today

    def flags(self) -> list[str]:
        marks = {"barred": self.barred, "weak": self.weak, "no papers": self.no_papers, "forced": self.forced}
        return [name for name, holds in marks.items() if holds]

    def reasons(self) -> list[str]:
        """In words, beside the closest papers."""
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
    paper: str
    title: str
    score: float
    coverage: float
    unfilled: int
    topics: list[str]
    uncovered: list[str]


@dataclass(frozen=True)
class ReviewerLoad:
    reviewer: str
    name: str
    papers: int
    max_load: int


@dataclass(frozen=True)
class RunSettings:
    quotas: Quotas
    solver: SolverSettings = field(default_factory=SolverSettings)
    affinity: AffinitySettings = field(default_factory=AffinitySettings)
    constraints: Constraints = field(default_factory=Constraints)
    policy: Policy | None = None  # by default the conference's
    repairs: int | None = None  # the run whose pairs are kept as far as can be


@dataclass(frozen=True)
class Run:
    """`worst` is the lowest sum of a panel's scores, and `inputs` a digest of all that the solver saw."""

    conference: str
    number: int
    created: str
    settings: RunSettings
    inputs: str
    encoders: list[str]
    pairs: int
    total: float
    mean: float
    worst: float
    coverage: float
    weak: int
    unfilled: int
    solver_seconds: float


@dataclass(frozen=True)
class Comparison:
    first: Run
    second: Run
    kept: int
    removed: list[ScoredPair]
    added: list[ScoredPair]


@dataclass(frozen=True)
class Expert:
    id: str
    name: str
    rank: int
    score: float
    weak: bool
    orcid: str | None
    email: str | None
    institution: str | None
    papers: int
    last_year: int | None
    cited: int
    terms: list[str]
    evidence: list[Evidence]


@dataclass(frozen=True)
class Experts:
    """`conflicted` holds those who would have been among the experts."""

    experts: list[Expert]
    conflicted: list[ConflictOfInterest]
