"""How each type of node can be filtered and ordered."""

from enum import Enum
from typing import Any

import strawberry

from collegium.gql.types import described
from collegium.graph.model.kinds import KINDS

_SINCE, _UNTIL = "From this year on.", "Up to this year."


def _optional(text: str) -> Any:
    return described(text, None)


def _text(where: str) -> Any:
    return _optional(f"Words that must each stand in {where}, in any letter case.")


def _filter(of: str) -> Any:
    return strawberry.input(description=f"What {of} must all meet.")


@_filter("authors")
class AuthorFilter:
    text: str | None = _text("a spelling of the name")
    orcid: str | None = _optional("Such as 0000-0002-1825-0097.")
    first_year: int | None = _optional("The year of the first paper.")
    active_since: int | None = _optional("With a paper in this year or later.")
    min_papers: int | None = _optional("The fewest papers.")
    min_citations: int | None = _optional("The fewest citations.")


@_filter("papers")
class PaperFilter:
    text: str | None = _text("the title or the keywords")
    doi: str | None = _optional("Such as 10.1000/182.")
    since: int | None = _optional(_SINCE)
    until: int | None = _optional(_UNTIL)
    min_citations: int | None = _optional("The fewest citations.")
    retracted: bool | None = _optional("Only those that are, or only those that are not.")


@_filter("venues")
class VenueFilter:
    text: str | None = _text("the name, the ISSN or the scope")
    type: str | None = _optional("Such as journal or conference.")
    quartile: str | None = _optional("Q1 to Q4: just this one.")
    open_access: bool | None = _optional("Only those known to be, or known not to be.")
    min_impact_factor: float | None = _optional("The lowest impact factor.")


@_filter("listings")
class ListingFilter:
    text: str | None = _text("the source's name")
    since: int | None = _optional(_SINCE)
    until: int | None = _optional(_UNTIL)


@_filter("institutions")
class InstitutionFilter:
    text: str | None = _text("the name")
    country: str | None = _optional("As the field `country` gives it.")
    ror: str | None = _optional("As the field `ror` gives it.")


@_filter("labs")
class LabNodeFilter:
    text: str | None = _text("the name or the description")
    region: str | None = _optional("As the field `region` gives it.")
    inferred: bool | None = _optional("Only proposed groups, or only loaded labs.")


@_filter("outputs")
class OutputFilter:
    text: str | None = _text("the title or a patent's numbers")
    kind: str | None = _optional("patent, project, achievement, monograph, software or instrument.")
    since: int | None = _optional(_SINCE)
    until: int | None = _optional(_UNTIL)


@_filter("demands")
class DemandFilter:
    text: str | None = _text("the title, the description or the company's name")
    company: str | None = _optional("Its whole name.")
    outcome: str | None = _optional("With a lab that is contacted, declined or signed.")


@_filter("submissions")
class SubmissionFilter:
    text: str | None = _text("the title or the areas")
    conference: str | None = _optional("Its name.")
    withdrawn: bool | None = _optional("Only those that are, or only those that are not.")


@_filter("reviewers")
class ReviewerFilter:
    text: str | None = _text("the name, the address, the affiliation or the areas")
    conference: str | None = _optional("Its name.")
    withdrawn: bool | None = _optional("Only those who are, or only those who are not.")
    link_status: str | None = _optional("One that `Link.status` lists.")


@_filter("waiting conflicts")
class WaitingConflictFilter:
    text: str | None = _text("the paper, the reviewer or the reason")


# `LabFilter` is that of `labMatches`.
FILTERS = {
    each.__name__.removesuffix("Filter").removesuffix("Node"): each
    for each in (
        *(AuthorFilter, PaperFilter, VenueFilter, ListingFilter, InstitutionFilter, LabNodeFilter),
        *(OutputFilter, DemandFilter, SubmissionFilter, ReviewerFilter, WaitingConflictFilter),
    )
}


def _orders(label: str) -> Any:
    values = {
        name.upper(): strawberry.enum_value(name, description=f"By {name.replace('_', ' ')}.")
        for name in KINDS[label].orders
    }
    text = f"An order of {label} nodes. A missing value counts as the lowest."
    return strawberry.enum(Enum(f"{label}Order", values), description=text)  # type: ignore[call-overload]


ORDERS = {label: _orders(label) for label in FILTERS}
