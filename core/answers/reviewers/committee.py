"""What a chair learns of a conference's people and papers before assigning."""

from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id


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
