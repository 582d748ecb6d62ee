"""Answers to: who are the rising stars?"""

from dataclasses import dataclass

from collegium.answers.evidence import Evidence


@dataclass(frozen=True)
class CareerYear:
    """A person's totals by the end of a career year, beside the citations of their peers."""

    career_year: int
    year: int
    papers: int
    citations: int
    cohort_median: float
    cohort_top_tenth: float
    field_median: float | None

    def __str__(self) -> str:
        return f"{self.year}: {self.citations} (cohort median {self.cohort_median:g})"


@dataclass(frozen=True)
class Driver:
    """A side of the record, and how much higher the probability is than with the cohort's median there."""

    theme: str
    effect: float
    measure: str
    value: float
    cohort_median: float

    def __str__(self) -> str:
        return f"{self.theme} {self.effect:+.2f}"


@dataclass(frozen=True)
class Collaborator:
    id: str
    name: str
    papers: int
    senior: bool

    def __str__(self) -> str:
        return f"{self.name} ({self.papers})"


@dataclass(frozen=True)
class Flag:
    kind: str
    detail: str

    def __str__(self) -> str:
        return self.detail


@dataclass(frozen=True)
class Star:
    """A forecast, and the author's record as it stood in the year `as_of`."""

    id: str
    name: str
    rank: int
    probability: float | None  # None with too little history to learn from
    weak: bool
    cohort: int
    as_of: int
    papers: int
    citations: int
    coauthors: int
    factors: list[str]
    evidence: list[Evidence]
    method: str
    label: str
    score: float
    percentile: float
    likely_low: int | None
    likely_high: int | None
    first_year: int
    career_years: int
    career_breaks: list[int]
    institutions: list[str]
    field: str | None
    field_rank: int | None
    field_size: int | None
    trajectory: list[CareerYear]
    drivers: list[Driver]
    collaborators: list[Collaborator]
    flags: list[Flag]
    warnings: list[str]


@dataclass(frozen=True)
class CohortSummary:
    year: int
    as_of: int
    career_years: int
    people: int
    method: str
    warnings: list[str]


@dataclass(frozen=True)
class CareerBreaks:
    """The years that someone was away, and the cohort with which they are then compared."""

    id: str
    name: str
    first_year: int
    years: list[int]
    cohort: int


@dataclass(frozen=True)
class Estimate:
    """A mean over cohorts, with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


@dataclass(frozen=True)
class ReliabilityBin:
    forecast: float
    observed: float
    people: int


@dataclass(frozen=True)
class MethodResult:
    """How a method did. One that gives no probabilities has no calibration."""

    method: str
    precision: Estimate  # in the top tenth
    average_precision: Estimate
    auc: Estimate
    f1: Estimate
    lead: Estimate  # in average precision, over citation counts
    by_cohort: list[float]  # average precision
    brier: Estimate | None = None
    calibration_error: Estimate | None = None
    range_coverage: Estimate | None = None  # the share who ended within their likely range
    range_width: Estimate | None = None  # as a share of the cohort
    reliability: list[ReliabilityBin] | None = None


@dataclass(frozen=True)
class Backtest:
    label: str
    career_years: int
    cohorts: list[int]
    people: int
    stars: int
    methods: list[MethodResult]
    findings: list[str]
    warnings: list[str]
