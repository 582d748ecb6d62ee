"""What the commands on identity report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Entity:
    label: str
    id: str
    name: str
    other_ids: list[str]  # from other sources, and from before a merge
    loads: list[str]
    papers: list[str]  # an author's, by id


@dataclass(frozen=True)
class Doubt:
    """Two papers or two authors that may be one, and were kept apart."""

    kind: str
    id: str
    name: str
    other_id: str
    other_name: str
    reason: str


@dataclass(frozen=True)
class Decision:
    number: int
    kind: str
    summary: str
    made: str


@dataclass(frozen=True)
class Erased:
    people: int
    papers: int
    rebuilt: list[str]  # the steps of a build
