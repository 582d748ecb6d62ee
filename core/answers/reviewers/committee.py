"""What a chair learns of a conference's people and papers before assigning."""

from dataclasses import dataclass, field
from typing import Annotated

from collegium.answers.fields import NO_COLUMN, Id
from collegium.answers.reviewers.policy import Policy


@dataclass(frozen=True)
class Conference:
    """A loaded conference."""

    name: Annotated[str, "Its name."]
    year: Annotated[int, "Its year."]
    policy: Annotated[Policy, "The conflict policy in force."]
    submissions: Annotated[int, "How many are not withdrawn."]
    reviewers: Annotated[int, "How many are not withdrawn."]
    runs: Annotated[int, "The number of stored assignments."]


@dataclass(frozen=True)
class AuthorChoice:
    """An author whom a reviewer is or could be, in the graph or in OpenAlex."""

    id: Annotated[Id, "For `settleLinks`."]
    name: Annotated[str, "Their name."]
    institution: Annotated[str | None, "Where they have worked."]
    papers: Annotated[int, "How many they have."]
    subject: Annotated[str | None, "The title of their latest paper, or OpenAlex's topics."]

    def __str__(self) -> str:
        known = ", ".join(filter(None, (self.institution, f"papers: {self.papers}", self.subject)))
        return f"{self.id} = {self.name} ({known})".replace(";", ",")


@dataclass(frozen=True)
class Link:
    """Which author a reviewer is."""

    reviewer: Annotated[Id, "The reviewer's id."]
    name: Annotated[str, "Their name on the committee."]
    email: Annotated[str | None, "Their e-mail address."]
    status: Annotated[
        str, "linked, absent, merged, unconfirmed, ambiguous, missing, unfetched, duplicate or namesake."
    ]
    basis: Annotated[str | None, "settled, id, orcid, email, openalex, `name and affiliation` or name."]
    author_id: Annotated[list[Id], "The authors whose papers count as the reviewer's."]
    same_as: Annotated[Id | None, "The listing that stands for this one."]
    papers: Annotated[int, "How many count as theirs."]
    candidates: Annotated[list[str], "Who the reviewer could be."]
    affiliation: Annotated[list[str], "As the committee's list gives it."]
    decided: Annotated[list[str], "Which of `author_id` and `same_as` the chair has settled."]
    on_hold: Annotated[
        str | None,
        "Why their conflicts are not all known, so that they get no papers: unfetched or unidentified.",
    ]
    namesakes: Annotated[list[Id], "Earlier listings who may be the same person."] = field(metadata=NO_COLUMN)
    choices: Annotated[list[AuthorChoice], "The authors among `candidates`."] = field(metadata=NO_COLUMN)

    @property
    def is_settled(self) -> Annotated[bool, "False where the chair's word is needed."]:
        return self.status in ("linked", "absent", "merged")


@dataclass(frozen=True)
class UnmatchedAffiliation:
    """What a reviewer or an author states, and no known institution matches."""

    name: Annotated[str, "The person's name."]
    reviewer: Annotated[Id | None, "Their id, if they are a reviewer."]
    paper: Annotated[Id | None, "The submission's id, if they are its author."]
    affiliation: Annotated[str, "What they state."]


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
