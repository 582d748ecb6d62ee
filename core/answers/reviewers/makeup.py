"""What a committee is made of: its roles, tracks and labels."""

from dataclasses import dataclass
from typing import Annotated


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
