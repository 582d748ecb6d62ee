"""GraphQL's view of `collegium.answers.labs.matches`."""

import strawberry

from collegium.gql import access
from collegium.gql.evidence import Evidence
from collegium.gql.nodes.connections import named
from collegium.gql.types import RANK, TERMS, WEAK, described


@strawberry.type(description="A phrase that the demand shares. Its place is in Unicode code points, from 0.")
class Mark:
    text: str = described("The phrase.")
    start: int = described("Where it begins.")
    end: int = described("Just past where it ends.")


@strawberry.type(description="A lab's output, with the phrases that match and the people who made it.")
class LabEvidence(Evidence):
    title_marks: list[Mark] = described("The shared phrases in its title.")
    passage: str | None = described("The closest sentence of its abstract.")
    passage_marks: list[Mark] = described("The shared phrases in that sentence.")
    members: list[str] = described("The members who made it, or else the people whom it names.")


@strawberry.type(description="Someone to call.")
class Contact:
    id: strawberry.ID | None = described("The author's, if they are a member.")
    name: str = described("Their name.")
    email = access.address()
    outputs: int = described("How many of the lab's ten closest outputs they made.")


@strawberry.type(description="What one kind of output adds to a lab's score.")
class KindShare:
    kind: str = described("Such as paper or patent.")
    weight: float = described("How much this kind counts.")
    score: float = described("The lab's score in this kind alone.")
    contribution: float = described("Those of all kinds sum to the lab's score.")


@strawberry.type(description="A lab that can meet a demand.")
class LabMatch:
    id: strawberry.ID = described("Its id.")
    name: str = described("Its name.")
    institution: str | None = described("What it is part of.")
    region: str | None = described("Where it is.")
    inferred: bool = described("Whether it is a group proposed from co-authorship, and not a loaded lab.")
    rank: int = described(RANK)
    score: float = described("From 0 to 1. It orders labs, and is no probability.")
    weak: bool = described(f"{WEAK} If all are, no lab fits.")
    terms: list[str] = described(TERMS)
    evidence: list[LabEvidence] = described("The lab's closest outputs.")
    contacts: list[Contact] = described("Those who made its closest outputs.")
    kinds: list[KindShare] = described("What each kind of output adds to the score.")
    outcome: str | None = described("For a stored demand: contacted, declined or signed.")
    lab = named("Lab", "Its node.")


@strawberry.type(description="One part of a demand.")
class Need:
    text: str = described("The need, in the demand's words.")
    lab: LabMatch | None = described("The team's best for it. Null if no lab fits.")


@strawberry.type(description="Two labs of a team that have worked together.")
class Partnership:
    first: strawberry.ID = described("One lab's id.")
    second: strawberry.ID = described("The other's.")
    joint_outputs: int = described("The outputs that both have.")


@strawberry.type(description="The smallest set of labs that covers the needs.")
class LabTeam:
    labs: list[strawberry.ID] = described("Their ids.")
    needs: list[Need] = described("Each need, with its lab.")
    partnerships: list[Partnership] = described("Those of the labs that have worked together.")


@strawberry.type(description="A stored demand that suits a lab or an output.")
class DemandMatch:
    id: strawberry.ID = described("Its id.")
    title: str | None = described("Its title.")
    description: str = described("The need, in the company's words.")
    company: str | None = described("Who needs it.")
    rank: int = described(RANK)
    score: float = described("From 0 to 1. It orders demands, and is no probability.")
    weak: bool = described(WEAK)
    terms: list[str] = described(TERMS)
    evidence: list[LabEvidence] = described("The closest outputs.")


@strawberry.type(description="What came of putting a demand to a lab.")
class Outcome:
    demand: strawberry.ID = described("The demand's id.")
    lab: strawberry.ID = described("The lab's id.")
    lab_name: str = described("The lab's name.")
    status: str = described("contacted, declined or signed.")
    note: str | None = described("The officer's note.")
    recorded: str = described("The day on which it got this status.")
