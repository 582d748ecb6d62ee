"""GraphQL's view of `collegium.answers.stars`."""

import strawberry

from collegium.gql.evidence import Evidence
from collegium.gql.nodes.connections import named
from collegium.gql.types import RANK, described


@strawberry.type(description="A person's totals by the end of a career year, beside their peers' citations.")
class CareerYear:
    career_year: int = described("From 1.")
    year: int = described("The calendar year in which it ended.")
    papers: int = described("Their papers so far.")
    citations: int = described("Their citations so far.")
    cohort_median: float = described("The median citations of their cohort.")
    cohort_top_tenth: float = described("The citations at which the cohort's top tenth began.")
    field_median: float | None = described("The median citations of their cohort in their field.")


@strawberry.type(description="A side of a person's record, and what it does to their forecast.")
class Driver:
    theme: str = described("citations, output, venues, references, network or collaborators.")
    effect: float = described(
        "How much higher the probability is than with the cohort's median on this side."
    )
    measure: str = described("What `value` counts.")
    value: float = described("The person's own.")
    cohort_median: float = described("The cohort's.")


@strawberry.type(description="A co-author within the forecast's years.")
class Collaborator:
    id: strawberry.ID = described("Their id as an author.")
    name: str = described("Their name.")
    papers: int = described("Joint papers.")
    senior: bool = described("Whether their first paper came at least five years earlier.")


@strawberry.type(name="StarFlag", description="Something to check before trusting a forecast.")
class Flag:
    kind: str = described(
        "self_citation, one_paper, senior_coauthor, long_bylines, merged_identity, maybe_not_new or "
        "break_pending."
    )
    detail: str = described("What was noticed.")


@strawberry.type(
    description="A forecast for an author, with their record as it stood in the year `asOf`. Only an "
    "administrator's forecasts take career breaks into account."
)
class Star:
    id: strawberry.ID = described("Their id as an author.")
    name: str = described("Their name.")
    rank: int = described(RANK)
    probability: float | None = described(
        "Of being in the cohort's top tenth in career years 6 to 10. Null with too little history."
    )
    weak: bool = described("Whether the probability is at most one in ten, or a score outside the top tenth.")
    cohort: int = described(
        "The year of the first paper. For administrators, plus the years of any career breaks."
    )
    as_of: int = described(
        "Career year five, or the graph's last year. Nothing later went into the forecast."
    )
    papers: int = described("Their papers by then.")
    citations: int = described("Their citations by then.")
    coauthors: int = described("Their co-authors by then.")
    factors: list[str] = described("The strengths that raise the forecast most.")
    evidence: list[Evidence] = described("The most cited papers.")
    method: str = described("The method that made it. `record` is the plain score of citations plus papers.")
    label: str = described("What makes a star: `gain` in citations, or `aric`.")
    score: float = described("The method's own figure, which orders a cohort and is not a probability.")
    percentile: float = described("Of the score in the cohort, from 0 to 100.")
    likely_low: int | None = described(
        "Of earlier people with such a forecast, a tenth ended below this percentile."
    )
    likely_high: int | None = described("And a tenth ended above this one.")
    first_year: int = described("Of their first paper.")
    career_years: int = described("How many the forecast rests on, at most five.")
    career_breaks: list[int] = described("The years that they were away. Empty except for administrators.")
    institutions: list[str] = described("Those on their bylines, the latest first.")
    field: str | None = described(
        "The topics and venues asked for, else the venue in which they published most."
    )
    field_rank: int | None = described("Among those of their cohort in that field.")
    field_size: int | None = described("How many of their cohort are in that field.")
    trajectory: list[CareerYear] = described("Their record, year by year.")
    drivers: list[Driver] = described("The largest first. Empty for a method that is a plain formula.")
    collaborators: list[Collaborator] = described("The five with the most joint papers.")
    flags: list[Flag] = described("What to check before trusting the forecast.")
    warnings: list[str] = described("What to beware of in their whole cohort.")
    author = named("Author", "Their node.")


@strawberry.type(description="A cohort that can be ranked.")
class CohortSummary:
    year: int = described("Of its members' first papers.")
    as_of: int = described("The last year that went into its forecasts.")
    career_years: int = described("How many it has behind it, at most five.")
    people: int = described("Its size.")
    method: str = described("The method that `auto` stands for here.")
    warnings: list[str] = described("What to beware of.")


@strawberry.type(description="The years that an author was away.")
class CareerBreaks:
    id: strawberry.ID = described("Their id as an author.")
    name: str = described("Their name.")
    first_year: int = described("Of their first paper.")
    years: list[int] = described("Those that they were away.")
    cohort: int = described("The cohort with which they are compared.")


@strawberry.type(description="A mean over cohorts, with its 95% interval.")
class Estimate:
    value: float = described("The mean.")
    low: float = described("Where the interval begins.")
    high: float = described("Where it ends.")


@strawberry.type(description="People who were given about the same probability.")
class ReliabilityBin:
    forecast: float = described("Their mean probability.")
    observed: float = described("The share of them who became stars.")
    people: int = described("How many they are.")


@strawberry.type(description="How a method did on past cohorts.")
class MethodResult:
    method: str = described("`auto` or `citations`.")
    precision: Estimate = described("The share of its top tenth who became stars.")
    average_precision: Estimate = described("Over its whole ranking.")
    lead: Estimate = described("In average precision, over citation counts.")
    by_cohort: list[float] = described("Its average precision in each cohort.")
    reliability: list[ReliabilityBin] | None = described("Null if it gives no probabilities.")


@strawberry.type(description="Past cohorts, forecast as of their fifth year and compared with what followed.")
class Backtest:
    cohorts: list[int] = described("Their years.")
    people: int = described("How many they hold.")
    stars: int = described("How many of those became stars.")
    methods: list[MethodResult] = described("One for each method.")
    warnings: list[str] = described("What to beware of in these cohorts.")
