"""The root fields for journals."""

from functools import wraps
from typing import Any

import strawberry

from collegium.errors import InputError
from collegium.gql.calls import Info, call
from collegium.gql.journals import types
from collegium.gql.reviewers.inputs import AuthorInput
from collegium.records import Manuscript
from collegium.service import journals
from collegium.venue_filters import VenueFilters


async def advice(
    info: Info,
    title: str | None = None,
    abstract: str | None = None,
    conference: str | None = None,
    submission: strawberry.ID | None = None,
    top: int = 10,
    method: str = "ranker",
    keywords: list[str] | None = None,
    authors: list[AuthorInput] | None = None,
    references: list[str] | None = None,
    filters: types.JournalFilters | None = None,
) -> Any:
    asked = {"top": top, "method": method, "filters": VenueFilters.parse(vars(filters) if filters else {})}
    if conference and submission and not (title or abstract or keywords or authors or references):
        return (await call(info, journals.advise_submissions, conference, submission, **asked))[submission]
    if conference or submission or not (title or abstract):
        raise InputError("Give either a title or an abstract, or both a conference and a submission.")
    people = [vars(each) for each in authors or ()]
    manuscript = Manuscript.typed(title, abstract, keywords=keywords, authors=people, references=references)
    return (await call(info, journals.advise, [manuscript], **asked))[0]


@wraps(advice)  # for its arguments
async def matches(info: Info, **arguments: Any) -> Any:
    return (await advice(info, **arguments)).matches


@strawberry.type
class JournalQueries:
    journals = strawberry.field(
        matches,
        graphql_type=list[types.JournalMatch],
        description="Which journal suits this manuscript? Give its text, or a loaded submission. A reference "
        "is a DOI, a paper's id or a citation written out. The methods are ranker, id3, jane and linear.",
    )
    journal_advice = strawberry.field(
        advice,
        graphql_type=types.JournalAdvice,
        description="As `journals`, with the submission ladder and what the filters dropped.",
    )
