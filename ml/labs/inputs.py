"""The plain records that the model of labs is built from and measured on."""

from typing import Any, NamedTuple, NotRequired, TypedDict


class WorkRecord(TypedDict):
    """An output, or a lab's own description."""

    id: str
    kind: str
    title: str | None
    abstract: str | None
    year: int | None
    members: NotRequired[list[str]]  # the ids of the lab's members who made it
    named: NotRequired[list[str]]  # the names on it, if no member is known to have made it


class LabRecord(TypedDict):
    id: str
    name: str
    description: str | None
    region: str | None
    institution: str | None
    institutions: list[str]  # its own, and those that it is part of
    inferred: bool
    provisional: bool  # a build proposed it, and no user asked for it
    members: list[list[Any]]  # the id, name and e-mail address of each, the most prolific first
    outputs: NotRequired[list[WorkRecord]]  # an index keeps these apart from its labs


class DemandOutcomes(NamedTuple):
    problem: str  # the demand's text without boilerplate
    statuses: dict[str, str]  # by the ids of the labs that it was put to
