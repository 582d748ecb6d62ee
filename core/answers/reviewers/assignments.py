"""What the reviewer services return."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from collegium.answers.evidence import Evidence
from collegium.answers.fields import NO_COLUMN, TERMS, WEAK, Id
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import Constraints, Quotas, ScoredPair, SolverSettings
from collegium.notices import Notice, some
from collegium.tables.roles import REVIEWER, role_name


@dataclass(frozen=True)
class Conference:
    """A loaded conference."""

    name: Annotated[str, "Its name."]
    year: Annotated[int, "Its year."]
    policy: Annotated[Policy, "The conflict policy in force."]
    submissions: Annotated[int, "How many are not withdrawn."]
    reviewers: Annotated[int, "How many are not withdrawn."]
    runs: Annotated[int, "The number of stored assignments."]


@dataclass(frozen=True)
class AuthorChoice:
    """An author whom a reviewer is or could be, in the graph or in OpenAlex."""

    id: Annotated[Id, "For `settleLinks`."]
    name: Annotated[str, "Their name."]
    institution: Annotated[str | None, "Where they have worked."]
    papers: Annotated[int, "How many they have."]
    subject: Annotated[str | None, "The title of their latest paper, or OpenAlex's topics."]

    def __str__(self) -> str:
        known = ", ".join(filter(None, (self.institution, f"papers: {self.papers}", self.subject)))
        return f"{self.id} = {self.name} ({known})".replace(";", ",")


@dataclass(frozen=True)
class Link:
    """Which author a reviewer is."""

    reviewer: Annotated[Id, "The reviewer's id."]
    name: Annotated[str, "Their name on the committee."]
    email: Annotated[str | None, "Their e-mail address."]
    status: Annotated[
        str, "linked, absent, merged, unconfirmed, ambiguous, missing, unfetched, duplicate or namesake."
    ]
    basis: Annotated[str | None, "settled, id, orcid, email, openalex, `name and affiliation` or name."]
    author_id: Annotated[list[Id], "The authors whose papers count as the reviewer's."]
    same_as: Annotated[Id | None, "The listing that stands for this one."]
    papers: Annotated[int, "How many count as theirs."]
    candidates: Annotated[list[str], "Who the reviewer could be."]
    affiliation: Annotated[list[str], "As the committee's list gives it."]
    decided: Annotated[list[str], "Which of `author_id` and `same_as` the chair has settled."]
    on_hold: Annotated[
        str | None,
        "Why their conflicts are not all known, so that they get no papers: unfetched or unidentified.",
    ]
    namesakes: Annotated[list[Id], "Earlier listings who may be the same person."] = field(metadata=NO_COLUMN)
    choices: Annotated[list[AuthorChoice], "The authors among `candidates`."] = field(metadata=NO_COLUMN)

    @property
    def is_settled(self) -> Annotated[bool, "False where the chair's word is needed."]:
        return self.status in ("linked", "absent", "merged")


@dataclass(frozen=True)
class UnmatchedAffiliation:
    """What a reviewer or an author states, and no known institution matches."""

    name: Annotated[str, "The person's name."]
    reviewer: Annotated[Id | None, "Their id, if they are a reviewer."]
    paper: Annotated[Id | None, "The submission's id, if they are its author."]
    affiliation: Annotated[str, "What they state."]


@dataclass(frozen=True)
class ConflictOfInterest:
    """One reason why a reviewer must not review a submission."""

    paper: Annotated[Id, "The submission's id."]
    reviewer: Annotated[Id, "The reviewer's id."]
    reason: Annotated[str, "The tie, in words."]
    rule: Annotated[str, "The rule that found it, or `declared`."]
    reviewer_name: Annotated[str, "The reviewer's name."]
    title: Annotated[str, "The submission's title."]
    certain: Annotated[bool, "False where a person's or an institution's name could be another's."]
    author: Annotated[str | None, "The submission's author with whom the reviewer has the tie."]
    works: Annotated[list[Id], "Papers that show it."]
    institution: Annotated[str | None, "The one that they share."]
    years: Annotated[list[int], "When the tie held."]

    @property
    def pair(self) -> tuple[str, str]:
        return self.paper, self.reviewer


def pair_with_reason(reviewer: str, paper: str, reason: str) -> Notice:
    return Notice("conflicts.pair_with_reason", reviewer=reviewer, paper=paper, reason=reason)


def some_conflicts(conflicts: Iterable[ConflictOfInterest]) -> Notice:
    """Name the first few conflicts, for a message."""
    return some([pair_with_reason(tie.reviewer_name, tie.paper, tie.reason) for tie in conflicts])


@dataclass(frozen=True)
class Pin:
    """A chair's word on a pair, which holds for every later run."""

    paper: Annotated[Id, "The submission's id."]
    reviewer: Annotated[Id, "The reviewer's id."]
    decision: Annotated[str, "pinned or forbidden."]

    def __str__(self) -> str:
        return f"{self.reviewer} on {self.paper} {self.decision}"


@dataclass(frozen=True)
class Cycle:
    """Two reviewers, each of whom bid for, or was given, a submission of the other."""

    kind: Annotated[str, "bids or reviews."]
    reviewer: Annotated[Id, "The reviewer's id."]
    reviewer_name: Annotated[str, "The reviewer's name."]
    paper: Annotated[Id, "The other reviewer's submission."]
    other_reviewer: Annotated[Id, "The other reviewer's id."]
    other_reviewer_name: Annotated[str, "Their name."]
    other_paper: Annotated[Id, "The first reviewer's submission."]

    def __str__(self) -> str:
        verb = "bid for" if self.kind == "bids" else "reviews"
        one, other = self.reviewer_name, self.other_reviewer_name
        return f"{one} {verb} {self.paper} by {other}, who {verb} {self.other_paper} by {one}."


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
