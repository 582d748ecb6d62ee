"""The rows of the product's own tables. A field is a column, and one without a default is required."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    model_validator,
)

from collegium.errors import InputError
from collegium.notices import Notice
from collegium.tables import cells, work_types
from collegium.tables.bylines import names_only_some, split_collaborators
from collegium.tables.fields import Fields, People, Person
from collegium.tables.roles import role_name
from collegium.tables.values import quantities
from collegium.tables.values.placeholders import is_empty_key, is_placeholder
from collegium.tables.venue_lists import parse_entry
from collegium.text import fingerprint, fold, slug, tidy, words


def output_kind(value: object) -> str:
    word = fold(str(value)).strip().removesuffix("s")
    return str(cells.WORDS["output_kinds"].get(word, word))


def outcome_status(value: object) -> str:
    word = fold(str(value)).strip()
    return str(cells.WORDS["outcome_statuses"].get(f"已{word.removeprefix('已')}", word))


OutputKind = Annotated[
    Literal["paper", "patent", "project", "achievement", "monograph", "software", "instrument"],
    BeforeValidator(output_kind),
]


Collaborators = Annotated[
    list[cells.Name],
    Field(default_factory=list),
    BeforeValidator(cells.listed),
    BeforeValidator(split_collaborators),
]
# What conflicts are found by.
_TIES: tuple[str, ...] = (
    "id",
    "authors",
    "affiliation",
    "affiliations",
    "domains",
    "collaborators",
    "other_affiliations",
)


class Record(Fields):
    FOR_PEOPLE: ClassVar[tuple[str, ...]] = ("rejected", "unread")  # columns that are expected, and not read

    @property
    def key(self) -> str:
        """What makes two records the same entity: the supplied id, else one derived from the content."""
        raise NotImplementedError


class Manuscript(Record):
    ESSENTIAL = _TIES

    id: cells.Id | None = None
    """Your own id, which is kept as you give it."""
    title: cells.Text
    abstract: cells.Text | None = None
    keywords: cells.Names
    """A list."""
    authors: People
    """A list of people, in the order of the byline."""
    references: cells.References
    """A list of the ids or DOIs of cited works, which need not be in the graph."""

    @classmethod
    def typed(cls, title: str | None = None, abstract: str | None = None, **more: Any) -> Self:
        """A manuscript that the user typed in. If it has only an abstract, that is used as the title."""
        return cls.parse({"title": title or abstract, "abstract": title and abstract, **more})

    @property
    def key(self) -> str:
        return self.id or f"manuscript:{fingerprint(slug(self.title))}"


class Paper(Manuscript):
    """A published work."""

    ESSENTIAL = ("id",)

    doi: cells.Doi = None
    year: cells.Year = None
    """The year of publication, or a date."""
    venue: cells.Name | None = None
    """The journal or conference."""
    issn: cells.Issns = None
    """The venue's ISSNs."""
    venue_abbreviations: cells.Names
    """Short forms of the venue's name."""
    volume: cells.Name | None = None
    page: cells.Name | None = None
    """The first page."""
    cited_authors: cells.CitedAuthors
    """Each published reference's first author and year, as `Lee, A. B. (2004)`. They show who is established.
    """
    citations_by_year: cells.YearlyCounts
    """The citations of each year alone, as `2019:3; 2020:5`. JSON can also have `{"2019": 3}`, or OpenAlex's
    `counts_by_year`. Forecasts of stars use them in place of references.
    """
    source_citations: cells.Count = None
    """The source's own count, on the day of the export. It is shown beside the graph's count."""
    citations_source: cells.Name | None = None
    """Who counted them, if not `source`."""
    language: cells.Name | None = None
    """That of the work itself, by name or ISO code. A database may have translated its title."""
    open_access: cells.YesNo = None
    """Yes or no."""
    byline_cut: cells.YesNo = None
    """Yes, if only some of the authors are named. A load warns of these, as conflicts can be missed."""
    type: cells.WorkType = None
    """`article`, `conference`, `preprint`, or a type of work that counts for nobody."""
    retracted: cells.YesNo = None
    """Yes or no."""
    retracts: cells.References
    """The works that a notice of retraction withdraws, or that one of the `type` `reinstatement` restores."""
    published_as: cells.Doi = None
    """The DOI of a preprint's published version."""
    other_ids: cells.SourceIds
    """A list of databases' ids, such as `pmid:123`."""
    source: cells.Name | None = None
    """The database or format that the row came from. Without it, the row and its `id` are your own."""

    @model_validator(mode="after")
    def _settle_type(self) -> Self:
        vars(self).update(self.settled())
        return self

    def settled(self) -> dict[str, Any]:
        """Its type, on which a user's own table has the last word. A referee or an editor is no author."""
        own = self.type and not self.source
        kind = self.type if own else work_types.told_by_title(self.type, self.title)
        if kind in work_types.WITHOUT_AUTHORS:
            return {"type": kind, "authors": [], "byline_cut": None}
        return {"type": kind}

    @model_validator(mode="before")
    @classmethod
    def _mark_cut_byline(cls, values: Any) -> Any:
        is_cut = isinstance(values, dict) and names_only_some(values.get("authors"))
        return values | {"byline_cut": True} if is_cut else values

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_id(cls, values: Any) -> Any:
        is_empty = isinstance(values, dict) and values.get("source") and is_empty_key(values.get("id"))
        return values | {"id": None} if is_empty else values

    @property
    def has_own_id(self) -> bool:
        """Whether the id is the user's, and not a database's."""
        return bool(self.id) and not (self.source and ":" in self.key)

    @property
    def key(self) -> str:
        if self.id or self.other_ids:
            return self.id or self.other_ids[0]
        # A DOI can repeat on different records, and so can a title.
        rest = [self.doi] if self.doi else [self.year, slug(self.venue or ""), self.volume, self.page]
        first_author = [] if self.doi else [slug(author.name) for author in self.authors[:1]]
        return f"paper:{fingerprint(slug(self.title), *rest, *first_author)}"


class Venue(Record):
    """What one source says of a venue. A row without a `source` comes from the user's own table.

    `venue_figures` declares how its figures are stored, filtered and labelled.
    """

    name: cells.Name
    other_names: cells.Names
    """Former titles and translations."""
    abbreviations: cells.Names
    issn: cells.Issns = None
    type: cells.VenueType = None
    """Such as `journal` or `conference`. `journal` brings back one that was taken for a magazine or the like.
    """
    scope: cells.Text | None = None
    """What it publishes."""
    impact_factor: cells.Decimal = None
    articles_per_year: cells.Count = None
    quartile: cells.Quartile = None
    """Q1 to Q4."""
    ccf_rank: cells.Rank = None
    """A, B or C."""
    core_rank: cells.Rank = None
    """A*, A, B or C."""
    lists: Annotated[cells.Names, AfterValidator(lambda texts: [str(parse_entry(text)) for text in texts])]
    """The lists that it is on, as `North University 2024: A+; CSSCI 2023`."""
    open_access: cells.YesNo = None
    """Yes or no."""
    apc: cells.Fee = None
    """The fee for an article, such as `3,200 USD`, `1500元` or `free`."""
    currency: cells.Currency = None
    """That of the fee. A fee without a currency is shown, but is unknown to a filter."""
    review_weeks: cells.Weeks = None
    """The usual time in review, such as `8`, `2 months` or `45天`."""
    languages: cells.Names
    """Those that it publishes in."""
    url: cells.Name | None = None
    ceased: cells.YesNo = None
    """Yes, if it no longer appears. No brings back one that was taken to have ceased."""
    last_year: cells.Year = None
    """The last year in which it is known to have appeared."""
    warning: cells.Text | None = None
    """Why authors should beware of it."""
    clone_urls: cells.Names
    """The addresses of fake sites that pose as it."""
    source: cells.Name | None = None
    """The catalogue that the row came from. A row without one outranks all catalogues."""
    year: cells.Year = None
    """The year of the row's figures."""

    @model_validator(mode="before")
    @classmethod
    def _split_fee(cls, values: Any) -> Any:
        """A fee such as "$3,200" gives both `apc` and `currency`."""
        if isinstance(values, dict) and isinstance(cell := values.get("apc"), str):
            stated = cells.plain_text(str(values.get("currency")))
            currency = None if is_placeholder(stated) else quantities.as_currency(stated)
            if fee := quantities.as_fee(cells.plain_text(cell), currency):
                told = {"currency": fee[1]} if fee[1] != currency else {}
                return values | {"apc": f"{fee[0]:.2f}"} | told
        return values

    @property
    def key(self) -> str:
        # A catalogue can have several rows for one venue.
        return fingerprint(self) if self.source else f"{slug(self.name)} {self.year or ''}".strip()


class Institution(Record):
    """A university, an institute or a company. A row adds to what earlier loads said."""

    name: cells.Name
    ror: cells.Ror = None
    """Its id in ROR. A row without one joins the organisation of ROR that has its name."""
    other_names: cells.Names
    """Other spellings and translations. Yours come before ROR's."""
    abbreviations: cells.Names
    parent: cells.Affiliations
    """A list of the bodies that it is part of, by name or by ROR id."""
    country: cells.Name | None = None
    town: cells.Name | None = None
    """It tells a row with a ROR id from its namesakes."""
    ceased: cells.YesNo = None
    """Yes, if it has closed."""

    @property
    def key(self) -> str:
        return " / ".join([self.ror or slug(self.name), *map(slug, self.parent)])


class Lab(Record):
    """A laboratory or a research group."""

    id: cells.Id | None = None
    name: cells.Name
    institution: cells.Name | None = None
    region: cells.Name | None = None
    description: cells.Text | None = None
    """What it does. Demands are matched against this too."""
    members: People
    """A list of people. Their papers and patents count as the lab's work."""

    @property
    def key(self) -> str:
        return self.id or slug(f"{self.name} {self.institution or ''}".strip())


class Output(Record):
    """A piece of a lab's work."""

    id: cells.Id | None = None
    lab: cells.Id
    """A lab's id or name. A lab that only outputs name is added, with a warning."""
    kind: OutputKind
    """`paper`, `patent`, `project`, `achievement`, `monograph`, `software` or `instrument`, or in Chinese."""
    title: cells.Text
    abstract: cells.Text | None = None
    year: cells.Year = None
    authors: People
    """A list of the people who made it."""

    @property
    def key(self) -> str:
        return self.id or f"{self.kind}:{fingerprint(slug(self.title), self.year, self.abstract)}"


class Patent(Record):
    """One published document. Those that share an application or a key in `family` are one invention."""

    ESSENTIAL = ("lab",)

    number: cells.Name
    """The number of the published document."""
    title: cells.Text
    abstract: cells.Text | None = None
    year: cells.Year = None
    priority_date: cells.Day = None
    """A family is dated by its earliest."""
    inventors: cells.Names
    applicants: cells.Names
    applications: cells.Names
    """A list of the numbers of its applications."""
    family: cells.Keys
    """A list of keys that the documents of its family share."""
    legal_status: cells.Name | None = None
    url: cells.Name | None = None
    lab: cells.Id | None = None
    """The id or name of the lab that it belongs to, if its inventors and applicants do not show that."""

    @property
    def key(self) -> str:
        return "".join(words(self.number)).upper() or self.number

    @property
    def invented(self) -> int | None:
        return cells.as_year(self.priority_date) if self.priority_date else self.year


class Demand(Record):
    """What a company needs."""

    id: cells.Id | None = None
    title: cells.Text | None = None
    description: cells.Lines
    """The company's own words, as they came."""
    company: cells.Name | None = None
    core_need: cells.Lines | None = None
    """What is matched, if you do not want the need to be found in the description."""

    @property
    def key(self) -> str:
        return self.id or f"demand:{fingerprint(self.title, tidy(self.description), self.company)}"


class Outcome(Record):
    """What happened after a demand was put to a lab."""

    demand: cells.Id
    """A loaded demand."""
    lab: cells.Id
    """A lab's id or name."""
    status: Annotated[Literal["contacted", "declined", "signed"], BeforeValidator(outcome_status)]
    """`contacted`, `declined` or `signed`, or 已联系, 已拒绝 or 已签约."""
    note: cells.Text | None = None

    @property
    def key(self) -> str:
        return f"{self.demand} / {self.lab} / {self.status}"


class CareerStart(Record):
    """The year of someone's first publication anywhere."""

    ESSENTIAL = ("career_start",)

    author: cells.Id
    """The id, ORCID or name of an author who is in the graph."""
    career_start: cells.Year

    @property
    def key(self) -> str:
        return self.author


class Submission(Record):
    """A manuscript under review at a conference."""

    ESSENTIAL = (*_TIES, "reviews_needed")

    id: cells.Id
    """It need only be unique within its conference."""
    title: cells.Text
    abstract: cells.Text | None = None
    authors: People
    """A list of people. Their addresses and affiliations help to find conflicts."""
    areas: cells.Names
    """A list of subject areas."""
    references: cells.References
    """A list of the ids or DOIs of cited works."""
    reviews_needed: cells.Count = None
    """It replaces a run's number of reviewers for this paper. Other roles do not count."""
    track: cells.Name | None = None
    """A paper without one is open to every member."""
    domains: cells.Domains
    """A list of domains that are declared to be in conflict, such as `example.edu`."""
    collaborators: Collaborators
    """A list of declared conflicts, such as `Ann Lee (North University) - advisor` or `All (South Labs)`."""
    other_affiliations: cells.Names
    """Its authors' past posts, and the institutions of authors who are not named. An entry is `North
    University <north.edu> (until 2019)`, where the name or the domain is enough. One without a year is
    current.
    """

    @property
    def key(self) -> str:
        return self.id


class Reviewer(Record):
    """A member of a conference's committee."""

    ESSENTIAL = (*_TIES, "author_id", "min_load", "max_load")

    id: cells.Id | None = None
    name: cells.PersonName
    email: cells.Email = None
    """A masked address, such as `***@example.edu`, only gives their domain."""
    author_id: cells.Id | None = None
    """The id of the author who they are."""
    orcid: cells.Orcid = None
    affiliation: cells.Names
    """A list of their present institutions."""
    areas: cells.Names
    """A list of subject areas."""
    seniority: cells.Name | None = None
    """Senior, chair, meta-reviewer or professor makes them senior, and so does the label `senior`. With no
    value, or only "PC member" or "reviewer", they are senior if they first published ten years ago.
    """
    country: cells.Name | None = None
    min_load: cells.Count = None
    """It replaces a run's minimum load for them."""
    max_load: cells.Count = None
    """It replaces a run's maximum, in each of their roles. Zero means no papers."""
    role: Annotated[cells.Names, AfterValidator(lambda roles: list(dict.fromkeys(map(role_name, roles))))]
    """A list. It is `reviewer` by default, and for "PC member". "AC", "meta-reviewer" and "senior PC member"
    are `area chair`. For other loads or tracks in each role, list someone twice with one address.
    """
    tracks: cells.Names
    """A list of the tracks that they serve. Without any, they serve all."""
    labels: cells.Names
    """A list of what panel rules can count, such as `industry`."""
    domains: cells.Domains
    """As for a submission."""
    collaborators: Collaborators
    """As for a submission."""
    other_affiliations: cells.Names
    """Their past posts, written as for a submission."""

    @model_validator(mode="before")
    @classmethod
    def _split_masked_address(cls, values: Any) -> Any:
        """Colleagues share an address such as ***@example.edu, which only tells their domain."""
        email = str(values.get("email")).strip() if isinstance(values, dict) else ""
        if "*@" not in email or cells.addresses_in(email) != [email]:
            return values
        return values | {"email": None, "domains": [*cells.split_list(values.get("domains") or []), email]}

    @model_validator(mode="after")
    def _require_room(self) -> Self:
        if self.max_load is not None and (self.min_load or 0) > self.max_load:
            raise InputError(Notice("records.loads_crossed", least=self.min_load, most=self.max_load))
        return self

    @property
    def key(self) -> str:
        return self.id or self.email or self.name

    @property
    def person(self) -> Person:
        return Person.stored({"id": self.author_id, **self.model_dump(include={"name", "orcid", "email"})})


class Settlement(Record):
    """A chair's decision on which authors a reviewer is.

    "none" means no author, "auto" takes the decision back, and a blank changes nothing.
    """

    FOR_PEOPLE = (
        "name",
        "email",
        "status",
        "basis",
        "papers",
        "candidates",
        "affiliation",
        "decided",
        "on_hold",
    )
    ESSENTIAL = ("author_id", "same_as")

    reviewer: cells.Id
    author_id: cells.Names
    same_as: cells.Id | None = None

    @property
    def key(self) -> str:
        return self.reviewer


class Pair(Record):
    paper: cells.Id
    """A submission's id."""
    reviewer: cells.Id
    """A reviewer's id, e-mail address or name."""

    @property
    def key(self) -> str:
        return f"{self.paper} / {self.reviewer}"


class Bid(Pair):
    """A reviewer's wish to review a paper, or not to."""

    ESSENTIAL = ("bid",)  # which can be a conflict

    bid: cells.Name | None = None
    """A signed number, or `yes`, `maybe`, `no`, `eager`, `willing`, `in a pinch`, `not willing`, `very high`,
    `high`, `neutral`, `low` or `very low`. `conflict`, or -100 or less, is a conflict.
    """


class Conflict(Pair):
    """A declared conflict of interest. One that names an unknown paper or reviewer waits until they are
    loaded.
    """

    reason: cells.Text | None = None
    """It is shown as you write it."""

    @property
    def key(self) -> str:
        return f"{super().key} / {self.reason}"
