"""What is known of a journal's pool of reviewers."""

from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id


@dataclass(frozen=True)
class Pool:
    """A journal's own reviewers."""

    name: Annotated[str, "Its name."]
    members: Annotated[int, "How many people are in it."]
    invitations: Annotated[int, "How many are on record."]
    open_reviews: Annotated[int, "How many of those are open."]
    do_not_invite: Annotated[int, "How many people are not to be invited."]


@dataclass(frozen=True)
class Invitation:
    """A request to review a manuscript, and what came of it."""

    member: Annotated[Id, "The reviewer's id in the pool."]
    name: Annotated[str, "Their name."]
    manuscript: Annotated[str | None, "The journal's number for it."]
    round: Annotated[int, "From 1."]
    status: Annotated[str, "invited, accepted, completed, declined, unanswered, cancelled or unrecorded."]
    invited: Annotated[str | None, "The day, as 2024-03-09."]
    due: Annotated[str | None, "The day on which the review is due."]


@dataclass(frozen=True)
class ReviewHistory:
    """Someone's invitations from one journal."""

    open_reviews: Annotated[int, "Invited or accepted, and not dated over a year ago."]
    last_invited: Annotated[str | None, "The day, as 2024-03-09."]
    invitations: Annotated[int, "How many they have had."]
    declines: Annotated[int, "How many they declined."]
    completed: Annotated[int, "How many reviews they wrote."]


@dataclass(frozen=True)
class PossibleAuthor:
    """An author whom a name can mean."""

    id: Annotated[Id, "Their id."]
    name: Annotated[str, "Their name."]
    institution: Annotated[str | None, "The latest known."]
    papers: Annotated[int, "How many they have in the graph."]

    def known_by(self) -> str:
        """What tells them from a namesake."""
        return ", ".join(filter(None, (self.institution, f"papers: {self.papers}")))


@dataclass(frozen=True)
class PoolMember:
    """Someone in a journal's pool, or on its do-not-invite list."""

    id: Annotated[Id, "Their id in the pool: the one that was loaded, else their address or name."]
    name: Annotated[str, "Their name."]
    email: Annotated[str | None, "Their e-mail address."]
    affiliation: Annotated[list[str], "As the journal has it."]
    country: Annotated[str | None, "As the journal has it."]
    areas: Annotated[list[str], "Their reviewing interests."]
    listed: Annotated[bool, "False for someone who is only on the do-not-invite list."]
    do_not_invite: Annotated[bool, "Whether searches leave them out."]
    note: Annotated[str | None, "Such as why they are not to be invited."]
    link: Annotated[str, "linked, unconfirmed (by the name alone), ambiguous, missing or absent."]
    authors: Annotated[list[PossibleAuthor], "Those whose papers count as theirs."]
    candidates: Annotated[list[PossibleAuthor], "The first few other authors whom they could be."]
    history: Annotated[ReviewHistory, "Their invitations."]


@dataclass(frozen=True)
class PoolChange:
    """A load into a pool, or an edit of it."""

    id: Annotated[Id, "By which it can be undone."]
    made: Annotated[str, "In UTC."]
    action: Annotated[str, "load, create pool, add member, invite, do not invite or invite again."]
    subjects: Annotated[list[str], "Its files, or the people whom it is about."]
