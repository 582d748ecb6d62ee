"""Answers to: which journal suits this manuscript?"""

from dataclasses import dataclass, field

from collegium.answers.evidence import Evidence


@dataclass(frozen=True)
class Figure:
    """What one catalogue says of a venue, such as its `quartile` or its `apc`."""

    name: str
    value: str
    source: str
    year: int | None


@dataclass(frozen=True)
class VenueWarning:
    """Of the kind `listed`, which is about the venue, or `clone`, which is about a site that poses as it."""

    kind: str
    text: str
    source: str
    year: int | None


@dataclass(frozen=True)
class JournalMatch:
    id: str
    name: str
    rank: int
    score: float
    weak: bool
    terms: list[str]
    evidence: list[Evidence]
    calibrated: bool = False
    catalogue_only: bool = False
    type: str | None = None
    url: str | None = None
    scope: str | None = None
    cited: list[Evidence] = field(default_factory=list)
    cited_dois: list[str] = field(default_factory=list)
    authors_papers: int = 0
    coauthors_papers: int = 0
    figures: list[Figure] = field(default_factory=list)
    warnings: list[VenueWarning] = field(default_factory=list)
    standing: float | None = None
    rung: str | None = None
    rule: str | None = None


@dataclass(frozen=True)
class Dropped:
    """The venues that one filter ruled out, and those that it could not judge."""

    filter: str
    failed: int
    unknown: int
    unknown_but_fitting: list[str]


@dataclass(frozen=True)
class Advice:
    """Without a `good_match`, every match is weak and the ladder is empty."""

    good_match: bool
    matches: list[JournalMatch]
    ladder: list[JournalMatch]
    dropped: list[Dropped]
    notes: list[str]
    rules: list[str]


@dataclass(frozen=True)
class MethodResult:
    method: str
    given: str
    top1: float
    top10: float
    mrr: float
    calibration_error: float | None
    no_good_match: float


@dataclass(frozen=True)
class JournalEvaluation:
    """Without a `from_year`, the years allowed no split by time, and a random fifth was asked about."""

    from_year: int | None
    learned_from: int
    asked: int
    unseen_venue: int
    results: list[MethodResult]
