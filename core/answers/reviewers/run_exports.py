"""A run as the files that a conference system takes, or as a list for each reviewer."""

from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id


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
