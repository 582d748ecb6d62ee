"""What a conference is made of: its roles, tracks and labels, and its submissions and members."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id
from collegium.text import slug


@dataclass(frozen=True)
class Headcount:
    """How many on a committee have a role or a label."""

    name: Annotated[str, "The role or the label."]
    members: Annotated[int, "How many people, without those who were withdrawn."]


@dataclass(frozen=True)
class Track:
    """A track of a conference."""

    name: Annotated[str, "Its name."]
    submissions: Annotated[int, "How many are in it."]
    roles: Annotated[list[Headcount], "Who serves it, with those who name no track."]


@dataclass(frozen=True)
class Makeup:
    """A conference's roles, tracks and labels."""

    roles: Annotated[list[Headcount], "The largest first."]
    tracks: Annotated[list[Track], "Those that a submission or a member names."]
    labels: Annotated[list[Headcount], "What panel rules can count, the commonest first."]


@dataclass(frozen=True)
class RosterPaper:
    """A submission, whether or not it is withdrawn."""

    id: Annotated[Id, "Its id."]
    title: Annotated[str, "Its title."]
    track: Annotated[str | None, "Its track."]
    withdrawn: Annotated[bool, "Whether runs leave it out."]
    reviews_needed: int | None


@dataclass(frozen=True)
class RosterMember:
    """A listing on the committee, whether or not it is withdrawn."""

    id: Annotated[Id, "Their id."]
    name: Annotated[str, "Their name."]
    roles: Annotated[list[str], "Such as reviewer or area chair."]
    tracks: Annotated[list[str], "Those that they serve. Without any, they serve all."]
    withdrawn: Annotated[bool, "Whether runs leave them out."]
    same_as: Annotated[Id | None, "The listing that stands for this one."]
    max_load: int | None
    on_hold: str | None


@dataclass(frozen=True)
class Roster:
    """Every submission and member of a conference, with those who have left."""

    papers: Annotated[list[RosterPaper], "In the order of their ids."]
    members: Annotated[list[RosterMember], "In the order of their names."]


def serves(tracks: Collection[str], track: str | None) -> bool:
    """A member without tracks serves all, and a paper without one can go to anyone."""
    return not (track and tracks) or slug(track) in map(slug, tracks)
