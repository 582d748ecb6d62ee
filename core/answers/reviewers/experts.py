"""What the search for one manuscript's reviewers takes and returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

from collegium import limits
from collegium.answers.evidence import Evidence
from collegium.answers.fields import RANK, TERMS, WEAK, Id
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.pools import ReviewHistory
from collegium.countries import country_code
from collegium.errors import InputError, require_choice, require_range
from collegium.notices import Notice

SENIORITIES = ("senior", "junior")
_WHO = "Each is an author's id, an ORCID, an address, or `Name <address> (Affiliation)` or a part of that."


@dataclass(frozen=True)
class ExpertSearch:
    """Whom an editor wants, beside fit and freedom from conflicts."""

    pool: Annotated[str | None, "The journal's pool, whose members get a list of their own."] = None
    exclude: Annotated[Sequence[str], f"People to leave out. {_WHO}"] = ()
    suggested: Annotated[Sequence[str], "Those whom the authors suggest, given as for `exclude`."] = ()
    opposed: Annotated[Sequence[str], "Those whom the authors oppose, given as for `exclude`."] = ()
    active_since: Annotated[
        int | None, "With a paper since this year, or 0 for anyone. By default in the graph's last four."
    ] = None
    countries: Annotated[Sequence[str], "Only those in one of these, by name or ISO code."] = ()
    exclude_countries: Annotated[Sequence[str], "Nobody in these."] = ()
    seniority: Annotated[str | None, "senior or junior."] = None
    allow_teams: Annotated[bool, "List close colleagues each in their own place."] = False

    def __post_init__(self) -> None:
        named = len(self.exclude) + len(self.suggested) + len(self.opposed)
        require_range("The number of people", named, 0, limits.NAMED_PEOPLE)
        if self.active_since:
            require_range("The year", self.active_since, 1000, date.today().year + 5)
        require_choice("seniority", self.seniority or SENIORITIES[0], SENIORITIES)
        for country in (*self.countries, *self.exclude_countries):
            if not country_code(country):
                raise InputError(Notice("experts.not_country", text=country[:60]))


@dataclass(frozen=True)
class AuthorTie:
    """What joins a candidate to one of the manuscript's authors."""

    kind: Annotated[str, "As a conflict's `rule`, such as coauthor or institution."]
    reason: Annotated[str, "The tie, in words."]
    author: Annotated[str | None, "The manuscript's author."]
    conflict: Annotated[bool, "Whether the policy counts it."]
    certain: Annotated[bool, "False where a name could be another's."]
    years: Annotated[list[int], "When it held: one year, or the first and the last."]
    works: Annotated[list[Id], "Papers that show it."]


@dataclass(frozen=True)
class Teammate:
    """A candidate who is not listed, because a close colleague is."""

    id: Annotated[Id, "As `Expert.id`."]
    name: Annotated[str, "Their name."]
    member: Annotated[Id | None, "Their id in the pool."]
    score: Annotated[float, "Their affinity with the manuscript."]


@dataclass(frozen=True)
class Expert:
    """Someone who could review a manuscript."""

    id: Annotated[Id, "Their id as an author. For one who is none, it begins with `person:`."]
    name: Annotated[str, "Their name."]
    rank: Annotated[int, RANK]
    score: Annotated[float, "Their affinity with the manuscript."]
    weak: Annotated[bool, WEAK]
    orcid: Annotated[str | None, "Their ORCID."]
    email: Annotated[str | None, "Their e-mail address."]
    institution: Annotated[str | None, "The latest known."]
    papers: Annotated[int, "How many they have in the graph."]
    last_year: Annotated[int | None, "Of their latest paper."]
    cited: Annotated[int, "How many of their papers the manuscript cites."]
    terms: Annotated[list[str], TERMS]
    evidence: Annotated[list[Evidence], "Their closest papers, or a member's `areas`."]
    country: Annotated[str | None, "Its ISO code."]
    first_year: Annotated[int | None, "Of their first paper."]
    seniority: Annotated[str | None, "senior or junior, by the pool's title, or by ten years of papers."]
    ties: Annotated[list[AuthorTie], "All to the authors, also those too old for the policy."]
    teammates: Annotated[list[Teammate], "Who could stand in for them."]
    suggested: Annotated[bool, "Whether the authors suggest them."]
    member: Annotated[Id | None, "Their id in the pool."]
    history: Annotated[ReviewHistory | None, "A member's invitations."]
    invitation: Annotated[str | None, "The status of their invitation for the manuscript with this `id`."]
    notes: Annotated[list[str], "What to check before inviting them."]


@dataclass(frozen=True)
class LeftOut:
    """Someone who would have been listed, but for the editor's or the authors' word."""

    id: Annotated[Id, "As `Expert.id`."]
    name: Annotated[str, "Their name."]
    reason: Annotated[str, "Why they are not."]


@dataclass(frozen=True)
class Experts:
    """The best reviewers for one manuscript."""

    experts: Annotated[list[Expert], "The best first. With a pool, those who are not in it."]
    conflicted: Annotated[list[ConflictOfInterest], "Why others who would have been among them are not."]
    pool: Annotated[list[Expert], "The pool's best."] = field(default_factory=list)
    suggested: Annotated[list[Expert], "All whom the authors suggest, even with a conflict."] = field(
        default_factory=list
    )
    left_out: Annotated[list[LeftOut], "Excluded, opposed, or not to be invited."] = field(
        default_factory=list
    )
    active_since: Annotated[int | None, "The year from which a paper was asked of each."] = None
    data_ends: Annotated[int | None, "The year by which 99% of the graph's papers had appeared."] = None


@dataclass(frozen=True)
class ExpertFigures:
    method: str
    sought: str  # "own authors" or "cited authors"
    papers: int  # those for which someone is sought
    mrr: float  # the mean of 1 / rank of the best-placed person who is sought
    top_1: float
    top_10: float


@dataclass(frozen=True)
class ExpertEvaluation:
    """How well the search for experts does on a graph's own latest papers."""

    from_year: int
    indexed: int  # the number of earlier papers
    figures: list[ExpertFigures]
