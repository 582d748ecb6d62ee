"""Answers to: which lab can meet this demand?"""

from dataclasses import dataclass, field

from collegium.answers.evidence import Evidence


@dataclass(frozen=True)
class Mark:
    """A phrase that the demand shares, and its place in characters."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class LabEvidence(Evidence):
    title_marks: list[Mark] = field(default_factory=list)
    passage: str | None = None  # the closest sentence of its abstract
    passage_marks: list[Mark] = field(default_factory=list)
    members: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        """For people, with the shared phrases in brackets."""
        notes = "; ".join(filter(None, [self.kind, str(self.year or ""), *self.members[:3]]))
        passage = [_marked(self.passage, self.passage_marks)] if self.passage and self.passage_marks else []
        return [f"- {_marked(self.title, self.title_marks)} ({notes})", *(f"“{each}”" for each in passage)]


def _marked(text: str, marks: list[Mark]) -> str:
    for mark in reversed(marks):
        text = f"{text[: mark.start]}[{mark.text}]{text[mark.end :]}"
    return text


@dataclass(frozen=True)
class Contact:
    id: str | None
    name: str
    email: str | None
    outputs: int  # how many of the lab's closest they made

    def __str__(self) -> str:
        return f"{self.name} <{self.email}>" if self.email else self.name


@dataclass(frozen=True)
class KindShare:
    """The contributions of a lab's kinds sum to its score."""

    kind: str
    weight: float
    score: float
    contribution: float


@dataclass(frozen=True)
class LabMatch:
    id: str
    name: str
    institution: str | None
    rank: int
    score: float
    weak: bool
    terms: list[str]
    evidence: list[LabEvidence]
    region: str | None
    inferred: bool
    contacts: list[Contact]
    kinds: list[KindShare]
    outcome: str | None = None

    @property
    def label(self) -> str:
        return f"{self.name} (inferred)" if self.inferred else self.name


@dataclass(frozen=True)
class Need:
    text: str
    lab: LabMatch | None  # the team's best for it, if any lab fits

    @property
    def summary(self) -> str:
        return f"{self.text}: {self.lab.label if self.lab else 'no lab fits'}"


@dataclass(frozen=True)
class Partnership:
    first: str
    second: str
    joint_outputs: int


@dataclass(frozen=True)
class Team:
    labs: list[str]
    needs: list[Need]
    partnerships: list[Partnership]


@dataclass(frozen=True)
class Advice:
    """All that is said about one demand. It has a team if it has several needs."""

    id: str
    fits: bool
    matches: list[LabMatch]
    team: Team | None


@dataclass(frozen=True)
class DemandMatch:
    id: str
    title: str | None
    description: str
    company: str | None
    rank: int
    score: float
    weak: bool
    terms: list[str]
    evidence: list[LabEvidence]


@dataclass(frozen=True)
class RecordedOutcome:
    demand: str
    lab: str
    lab_name: str
    status: str
    note: str | None
    recorded: str


@dataclass(frozen=True)
class Group:
    id: str
    name: str
    institution: str
    members: list[str]


@dataclass(frozen=True)
class LabFigures:
    method: str
    weights: str
    mrr: float
    top1: float
    top5: float
    top10: float
    declined_in_top5: float | None


@dataclass(frozen=True)
class LabEvaluation:
    basis: str  # "outcomes" or "withheld outputs"
    questions: int
    figures: list[LabFigures]
