"""What bars a reviewer from a submission, the chair's waivers of that, and cycles of favours."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id
from collegium.notices import Notice, some


@dataclass(frozen=True)
class ConflictOfInterest:
    """One reason why a reviewer must not review a submission."""

    paper: Annotated[Id, "The submission's id."]
    reviewer: Annotated[Id, "The reviewer's id."]
    reason: Annotated[str, "The tie, in words."]
    rule: Annotated[str, "The rule that found it, or `declared`."]
    reviewer_name: Annotated[str, "The reviewer's name."]
    title: Annotated[str, "The submission's title."]
    certain: Annotated[bool, "False where a person's or an institution's name could be another's."]
    author: Annotated[str | None, "The submission's author with whom the reviewer has the tie."]
    works: Annotated[list[Id], "Papers that show it."]
    institution: Annotated[str | None, "The one that they share."]
    years: Annotated[list[int], "When the tie held."]

    @property
    def pair(self) -> tuple[str, str]:
        return self.paper, self.reviewer


def pair_with_reason(reviewer: str, paper: str, reason: str) -> Notice:
    return Notice("conflicts.pair_with_reason", reviewer=reviewer, paper=paper, reason=reason)


def some_conflicts(conflicts: Iterable[ConflictOfInterest]) -> Notice:
    """Name the first few conflicts, for a message."""
    return some([pair_with_reason(tie.reviewer_name, tie.paper, tie.reason) for tie in conflicts])


@dataclass(frozen=True)
class Cycle:
    """Two reviewers, each of whom bid for, or was given, a submission of the other."""

    kind: Annotated[str, "bids or reviews."]
    reviewer: Annotated[Id, "The reviewer's id."]
    reviewer_name: Annotated[str, "The reviewer's name."]
    paper: Annotated[Id, "The other reviewer's submission."]
    other_reviewer: Annotated[Id, "The other reviewer's id."]
    other_reviewer_name: Annotated[str, "Their name."]
    other_paper: Annotated[Id, "The first reviewer's submission."]

    def __str__(self) -> str:
        verb = "bid for" if self.kind == "bids" else "reviews"
        one, other = self.reviewer_name, self.other_reviewer_name
        return f"{one} {verb} {self.paper} by {other}, who {verb} {self.other_paper} by {one}."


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
