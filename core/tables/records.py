"""The rows of the product's own tables. A field is a column, and one without a default is required."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from collegium import limits
from collegium.errors import InputError
from collegium.notices import Notice
from collegium.tables.bylines import split_collaborators, split_people, typed_person
from collegium.tables.causes import causes
from collegium.tables.cells import (
    Affiliations,
    Amount,
    Count,
    Currency,
    Day,
    Decimal,
    Doi,
    Domains,
    Id,
    Issns,
    Name,
    Names,
    Orcid,
    Quartile,
    Rank,
    References,
    Ror,
    SourceIds,
    Text,
    VenueType,
    WorkType,
    Year,
    YesNo,
    as_year,
)
from collegium.tables.yearly_citations import YearlyCounts
from collegium.text import fingerprint, fold, slug, tidy, words

_CHINESE_KINDS = {
    "论文": "paper",
    "专利": "patent",
    "项目": "project",
    "成果": "achievement",
    "专著": "monograph",
    "软件": "software",
    "仪器": "instrument",
    "简介": "description",
}
_CHINESE_STATUSES = {"已联系": "contacted", "已拒绝": "declined", "已签约": "signed"}


def output_kind(value: object) -> str:
    word = fold(str(value)).strip().removesuffix("s")
    return _CHINESE_KINDS.get(word, word)


def outcome_status(value: object) -> str:
    word = fold(str(value)).strip()
    return _CHINESE_STATUSES.get(f"已{word.removeprefix('已')}", word)


OutputKind = Annotated[
    Literal["paper", "patent", "project", "achievement", "monograph", "software", "instrument"],
    BeforeValidator(output_kind),
]


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not tidy(value))


class Fields(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, values: Any) -> Any:
        if isinstance(values, str):
            values = typed_person(values)
        if isinstance(values, dict):
            return {name.lower(): value for name, value in values.items() if not is_blank(value)}
        return values

    @classmethod
    def parse(cls, values: dict[str, Any]) -> Self:
        """Validate, with a failure as one line that names each column and its cause."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise InputError(causes(error)) from None


class Person(Fields):
    """An author as a byline or a list of members names them."""

    id: Id | None = None
    name: Name
    orcid: Orcid = None
    email: Name | None = None
    affiliations: Annotated[Affiliations, Field(validation_alias=AliasChoices("affiliations", "affiliation"))]
    countries: Names
    other_ids: SourceIds


People = Annotated[
    list[Person], Field(default_factory=list, max_length=limits.AUTHORS), BeforeValidator(split_people)
]
Collaborators = Annotated[list[Name], Field(default_factory=list), BeforeValidator(split_collaborators)]


class Record(Fields):
    FOR_PEOPLE: ClassVar[tuple[str, ...]] = ("rejected", "unread")  # columns that are expected, and not read

    @property
    def key(self) -> str:
        """What makes two records the same entity: the supplied id, else one derived from the content."""
        raise NotImplementedError


class Manuscript(Record):
    id: Id | None = None
    title: Text
    abstract: Text | None = None
    keywords: Names
    authors: People
    references: References

    @classmethod
    def typed(cls, title: str | None = None, abstract: str | None = None, **more: Any) -> Self:
        """A manuscript that the user typed in. If it has only an abstract, that is used as the title."""
        return cls.parse({"title": title or abstract, "abstract": title and abstract, **more})

    @property
    def key(self) -> str:
        return self.id or f"manuscript:{fingerprint(slug(self.title))}"


class Paper(Manuscript):
    doi: Doi = None
    year: Year = None
    venue: Name | None = None
    issn: Name | None = None
    venue_abbreviations: Names
    volume: Name | None = None
    page: Name | None = None
    citations_by_year: YearlyCounts
    type: WorkType = None
    retracted: YesNo = None
    retracts: References  # what a notice of retraction withdraws
    published_as: Doi = None  # a preprint's published version
    other_ids: SourceIds
    source: Name | None = None  # the database or format; none for the user's own table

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

    name: Name
    other_names: Names
    abbreviations: Names
    issn: Issns = None
    type: VenueType = None
    scope: Text | None = None
    impact_factor: Decimal = None
    articles_per_year: Count = None
    quartile: Quartile = None
    ccf_rank: Rank = None
    core_rank: Rank = None
    open_access: YesNo = None
    apc: Amount = None
    currency: Currency = None
    review_weeks: Decimal = None
    languages: Names
    url: Name | None = None
    ceased: YesNo = None
    last_year: Year = None
    warning: Text | None = None
    clone_urls: Names
    source: Name | None = None
    year: Year = None

    @property
    def key(self) -> str:
        # A catalogue can have several rows for one venue.
        return fingerprint(self) if self.source else f"{slug(self.name)} {self.year or ''}".strip()


class Institution(Record):
    name: Name
    ror: Ror = None
    other_names: Names
    abbreviations: Names
    parent: Affiliations  # by name or by ROR id
    country: Name | None = None
    ceased: YesNo = None

    @property
    def key(self) -> str:
        return " / ".join([self.ror or slug(self.name), *map(slug, self.parent)])


class Lab(Record):
    id: Id | None = None
    name: Name
    institution: Name | None = None
    region: Name | None = None
    description: Text | None = None
    members: People

    @property
    def key(self) -> str:
        return self.id or slug(f"{self.name} {self.institution or ''}".strip())


class Output(Record):
    id: Id | None = None
    lab: Id
    kind: OutputKind
    title: Text
    abstract: Text | None = None
    year: Year = None
    authors: People

    @property
    def key(self) -> str:
        return self.id or f"{self.kind}:{fingerprint(slug(self.title), self.year, self.abstract)}"


class Patent(Record):
    """One published document. Those that share an application or a key in `family` are one invention."""

    number: Name
    title: Text
    abstract: Text | None = None
    year: Year = None
    priority_date: Day = None
    inventors: Names
    applicants: Names
    applications: Names
    family: Names
    legal_status: Name | None = None
    url: Name | None = None
    lab: Id | None = None

    @property
    def key(self) -> str:
        return "".join(words(self.number)).upper() or self.number

    @property
    def invented(self) -> int | None:
        return as_year(self.priority_date) if self.priority_date else self.year


class Demand(Record):
    id: Id | None = None
    title: Text | None = None
    description: Text
    company: Name | None = None

    @property
    def key(self) -> str:
        return self.id or f"demand:{fingerprint(self.title, self.description, self.company)}"


class Outcome(Record):
    """What happened after a demand was put to a lab."""

    demand: Id
    lab: Id
    status: Annotated[Literal["contacted", "declined", "signed"], BeforeValidator(outcome_status)]
    note: Text | None = None

    @property
    def key(self) -> str:
        return f"{self.demand} / {self.lab} / {self.status}"


class Submission(Record):
    id: Id
    title: Text
    abstract: Text | None = None
    authors: People
    areas: Names
    references: References
    reviews_needed: Count = None
    domains: Domains  # declared conflicts, such as example.edu
    collaborators: Collaborators  # such as "Ann Lee (North University)" or "All (South Labs)"

    @property
    def key(self) -> str:
        return self.id


class Reviewer(Record):
    id: Id | None = None
    name: Name
    email: Name | None = None
    author_id: Id | None = None
    orcid: Orcid = None
    affiliation: Names
    areas: Names
    seniority: Name | None = None
    country: Name | None = None
    min_load: Count = None
    max_load: Count = None
    domains: Domains
    collaborators: Collaborators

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
        return Person.parse({"id": self.author_id, **self.model_dump(include={"name", "orcid", "email"})})


class Settlement(Record):
    """A chair's decision on which authors a reviewer is.

    "none" means no author, "auto" takes the decision back, and a blank changes nothing.
    """

    FOR_PEOPLE = ("name", "email", "status", "basis", "papers", "candidates")

    reviewer: Id
    author_id: Names
    same_as: Id | None = None

    @property
    def key(self) -> str:
        return self.reviewer


class Pair(Record):
    paper: Id
    reviewer: Id

    @property
    def key(self) -> str:
        return f"{self.paper} / {self.reviewer}"


class Bid(Pair):
    bid: Name | None = None


class Conflict(Pair):
    reason: Text | None = None

    @property
    def key(self) -> str:
        return f"{super().key} / {self.reason}"
