"""What a chair learns of a conference's people and papers before assigning."""

from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id
from collegium.answers.reviewers.assignments import Link


@dataclass(frozen=True)
class Waiver:
    """A chair's word that a pair's conflicts are false. It covers only those that were known then."""

    paper: Annotated[Id, "The submission's id."]
    reviewer: Annotated[Id, "The reviewer's id."]
    reason: Annotated[str, "The chair's words."]
    reviewer_name: Annotated[str, "The reviewer's name."]
    title: Annotated[str, "The submission's title."]
    by: Annotated[str, "Who gave it."]
    made: Annotated[str, "When, in UTC."]
    cleared: Annotated[list[str], "The conflicts that it clears."]
    remaining: Annotated[list[str], "Those that it does not cover, which still bar the pair."]


@dataclass(frozen=True)
class ProfilePaper:
    """One of a reviewer's papers."""

    id: Annotated[Id, "The paper's id."]
    title: Annotated[str, "Its title."]
    year: Annotated[int | None, "Of publication."]
    doi: Annotated[str | None, "Its DOI."]
    left_out: Annotated[bool, "Whether it says nothing of their expertise. It gives conflicts all the same."]


@dataclass(frozen=True)
class ReviewerHarvest:
    """What a harvest of a committee's papers did."""

    conference: Annotated[str, "The conference's name."]
    reviewers: Annotated[int, "How many are not withdrawn."]
    found: Annotated[int, "How many of them have a known profile in OpenAlex."]
    fetched: Annotated[int, "The number of works that were fetched this time."]
    loaded: Annotated[int, "How many were loaded."]
    rejected: Annotated[int, "How many could not be."]
    finished: Annotated[bool, "False if works are yet to be fetched, as after a limit."]
    doubtful: Annotated[list[Link], "The reviewers whom the chair is to settle."]


@dataclass(frozen=True)
class NearDuplicate:
    """Two submissions that are nearly the same."""

    paper: Annotated[Id, "One submission's id."]
    other_paper: Annotated[Id, "The other's."]
    similarity: Annotated[float, "Of their terms, from 0 to 1."]
    alike: Annotated[str, "text, for title and abstract together, or title."]
    title: Annotated[str, "The first one's title."]
    other_title: Annotated[str, "The other's."]
    shared_authors: Annotated[list[str], "The names of those who wrote both."]
