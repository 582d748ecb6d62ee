"""GraphQL's view of `collegium.answers.labs`."""

import strawberry

from collegium.gql.types import RANK, TERMS, WEAK, Evidence, described


@strawberry.type(description="A phrase that the demand shares. Its place is in Unicode code points, from 0.")
class Mark:
    text: str
    start: int
    end: int


@strawberry.type(description="A lab's output, with the phrases that match and the people who made it.")
class LabEvidence(Evidence):
    title_marks: list[Mark]
    passage: str | None = described("The closest sentence of its abstract.")
    passage_marks: list[Mark]
    members: list[str] = described("The members who made it, or else the people whom it names.")


@strawberry.type(description="Someone to call.")
class Contact:
    id: strawberry.ID | None = described("The author's, if they are a member.")
    name: str
    email: str | None
    outputs: int = described("How many of the lab's ten closest outputs they made.")


@strawberry.type(description="What one kind of output adds to a lab's score.")
class KindShare:
    kind: str
    weight: float
    score: float = described("The lab's score in this kind alone.")
    contribution: float = described("Those of all kinds sum to the lab's score.")


@strawberry.type(description="A lab that can meet a demand.")
class LabMatch:
    id: strawberry.ID
    name: str
    institution: str | None
    region: str | None
    inferred: bool = described("Whether it is a group proposed from co-authorship, and not a loaded lab.")
    rank: int = described(RANK)
    score: float = described("From 0 to 1. It orders labs, and is no probability.")
    weak: bool = described(f"{WEAK} If all are, no lab fits.")
    terms: list[str] = described(TERMS)
    evidence: list[LabEvidence] = described("The lab's closest outputs.")
    contacts: list[Contact]
    kinds: list[KindShare]
    outcome: str | None = described("For a stored demand: contacted, declined or signed.")


@strawberry.type(description="One part of a demand.")
class Need:
    text: str
    lab: LabMatch | None = described("The team's best for it. Null if no lab fits.")


@strawberry.type(description="Two labs of a team that have worked together.")
class Partnership:
    first: strawberry.ID
    second: strawberry.ID
    joint_outputs: int


@strawberry.type(description="The smallest set of labs that covers the needs.")
class LabTeam:
    labs: list[strawberry.ID]
    needs: list[Need]
    partnerships: list[Partnership]


@strawberry.type(description="A stored demand that suits a lab or an output.")
class DemandMatch:
    id: strawberry.ID
    title: str | None
    description: str
    company: str | None
    rank: int = described(RANK)
    score: float
    weak: bool = described(WEAK)
    terms: list[str] = described(TERMS)
    evidence: list[LabEvidence]


@strawberry.type(description="What came of putting a demand to a lab.")
class Outcome:
    demand: strawberry.ID
    lab: strawberry.ID
    lab_name: str
    status: str = described("contacted, declined or signed.")
    note: str | None
    recorded: str = described("The day on which it got this status.")
