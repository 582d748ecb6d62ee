"""What the commands on identity report."""

from dataclasses import dataclass, field
from typing import Annotated

from collegium.answers.fields import Id


@dataclass(frozen=True)
class Entity:
    label: str
    id: str
    name: str
    other_ids: list[str]  # from other sources, and from before a merge
    loads: list[str]
    papers: list[str]  # an author's, by id
    namings: list[str]  # what a venue's sources call it


@dataclass(frozen=True)
class Signed:
    """A paper of an author, with what tells it from a namesake's."""

    id: str
    year: int | None
    title: str
    venue: str | None


@dataclass(frozen=True)
class Doubt:
    """Two papers or two authors that may be one and are kept apart, or one author who may be two."""

    kind: Annotated[str, "paper or author."]
    id: Annotated[Id, "The first one's."]
    name: Annotated[str, "The first one's title or name."]
    other_id: Annotated[Id, "The second one's."]
    other_name: Annotated[str, "The second one's title or name."]
    reason: Annotated[str, "Why they are in doubt."]
    probability: Annotated[float | None, "That two authors are one."] = None
    merged: Annotated[bool, "Whether they are one author now. Then the two ids are the same."] = False
    papers: Annotated[list[Id], "Of a merged author, those that may be a namesake's."] = field(
        default_factory=list
    )


@dataclass(frozen=True)
class DecisionSubject:
    """Something that a decision named."""

    id: Annotated[Id, "As it was named. A venue's name that was split off stands for itself."]
    label: Annotated[str, "Author, Paper or Venue."]
    name: Annotated[str | None, "Today's title or name of what has or had that id. Null if nothing does."]


@dataclass(frozen=True)
class Decision:
    """A merge or a split that someone decided."""

    number: Annotated[int, "For `undoDecision`."]
    kind: Annotated[str, "paper, author or venue."]
    summary: Annotated[str, "What was decided."]
    made: Annotated[str, "When."]
    action: Annotated[str | None, "merge, split, split_off, confirm or erased. Null from an earlier release."]
    ids: Annotated[list[Id], "What was named. For split_off, the whole comes first."]
    subjects: Annotated[list[DecisionSubject], "The same, each with its name."]


@dataclass(frozen=True)
class Erased:
    people: int
    papers: int
    rebuilt: list[str]  # the steps of a build
    rewritten: bool  # Neo4j's store, so that none of its files holds them
