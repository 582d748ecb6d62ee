"""How an answer's fields are described, once, for people and for GraphQL.

A field is `name: Annotated[type, "What it is."]`. One without a description is not served by GraphQL.
"""

from typing import Annotated, get_args, get_origin


class IdMark:
    """Makes a text an ID in GraphQL."""


Id = Annotated[str, IdMark]

RANK = "The place in the answer, from 1."
WEAK = "Whether the match is too poor to rely on."
TERMS = "The phrases of the question that count most for this match."
NO_COLUMN = {"column": False}  # the metadata of a field that a CSV file leaves out


def description_of(annotation: object) -> str | None:
    notes = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
    return next((note for note in reversed(notes) if isinstance(note, str)), None)
