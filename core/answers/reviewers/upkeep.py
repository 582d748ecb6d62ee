"""What a chair needs in the weeks after a run: who has left, what no longer holds, and what to upload."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id
from collegium.answers.reviewers.assignments import Run
from collegium.notices import Notice, some

# A run with only these faults lacks pairs. Every other fault is a pair that must go.
LACKS = ("late paper", "too few reviewers", "unmet pin")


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


@dataclass(frozen=True)
class Fault:
    """One way in which a run no longer fits its conference."""

    kind: Annotated[
        str,
        "withdrawn paper, withdrawn reviewer, listed twice, other role, on hold, overloaded, conflict, "
        "forbidden pair, other track, two seats, too many reviewers, too few reviewers, late paper, "
        "unmet pin or broken rule.",
    ]
    paper: Annotated[Id | None, "The submission's id, if it concerns one."]
    reviewer: Annotated[Id | None, "The reviewer's id, if it concerns one."]
    text: Annotated[str, "The fault, in words."]


def no_longer_holds(run: Run, found: Sequence[Fault]) -> Notice:
    return Notice("runs.no_longer_holds", run=run.number, causes=some([fault.text for fault in found]))


@dataclass(frozen=True)
class CheckedRun(Run):
    holds: bool
    faults: list[Fault]


@dataclass(frozen=True)
class RepairCheck:
    """Whether `repair` would succeed with the run's own quotas."""

    obstacle: Annotated[str | None, "The refusal that it would meet, if any."]
    max_load: Annotated[
        int | None, "The least maximum load that overcomes the obstacle, if a modest one does."
    ]


@dataclass(frozen=True)
class File:
    """A file to save."""

    name: Annotated[str, "Its name."]
    text: Annotated[str, "Its content."]


@dataclass(frozen=True)
class Removal:
    """A pair of an earlier export that the run no longer has."""

    paper: Annotated[Id, "The submission's id."]
    title: Annotated[str, "Its title."]
    reviewer: Annotated[Id, "The reviewer's id."]
    reviewer_name: Annotated[str, "Their name."]


@dataclass(frozen=True)
class ReviewerList:
    """What to tell one reviewer. It names no author and no other reviewer."""

    reviewer: Annotated[Id, "The reviewer's id."]
    name: Annotated[str, "Their name."]
    email: Annotated[str | None, "Their e-mail address."]
    papers: Annotated[list[str], "The id and title of each of their papers."]
    added: Annotated[list[str], "Those that the earlier export did not give them."]
    removed: Annotated[list[str], "Those that only the earlier export gave them."]
    text: Annotated[str, "The same as a message."]


@dataclass(frozen=True)
class RunExport:
    """A run as a conference system takes it, or as a list for each reviewer."""

    run: Annotated[int, "The run's number."]
    system: Annotated[str, "hotcrp, easychair, cmt, openreview or lists."]
    since: Annotated[int | None, "The run against which the removals are counted."]
    removed: Annotated[list[Removal], "Its pairs that this run lacks."]
    advice: Annotated[list[str], "Where the files go, and what is left to do by hand."]
    files: Annotated[list[File], "The upload first."]
    lists: Annotated[list[ReviewerList], "Only for `lists`."]
