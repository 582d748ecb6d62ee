"""GraphQL's view of `collegium.answers.journals.advice`, and of the filters."""

from typing import Any

import strawberry

from collegium.gql.evidence import Evidence
from collegium.gql.nodes.connections import named
from collegium.gql.types import RANK, TERMS, WEAK, described


@strawberry.input(description="What a venue must offer. One whose figure is unknown is dropped, and counted.")
class JournalFilters:
    min_impact: float | None = described("The lowest impact factor.", None)
    max_impact: float | None = described("The highest impact factor.", None)
    quartile: str | None = described("Q1 to Q4: this one or a better one.", None)
    ccf: str | None = described("A, B or C: this rank or a better one.", None)
    core: str | None = described("A*, A, B or C. Together with `ccf`, either will do.", None)
    open_access: bool | None = described("Whether it must be open access.", None)
    max_fee: float | None = described("The highest fee for an article.", None)
    currency: str | None = described("Of `maxFee`, by default USD. No exchange rate is assumed.", None)
    max_review_weeks: float | None = described("The longest usual time in review.", None)
    language: str | None = described("By its English name or its ISO code.", None)
    type: str | None = described("Such as journal or conference.", None)
    exclude: list[str] | None = described("Names or ids of venues.", None)
    keep_unknown: bool | None = described("Keep the venues that a filter has no data for.", None)


@strawberry.type(description="What one source says of a venue.")
class Figure:
    name: str = described("Such as impact_factor, quartile, ccf_rank, open_access or apc.")
    value: str = described("As text.")
    source: str = described("A catalogue, or `your table`.")
    year: int | None = described("Of the source's edition.")


@strawberry.type(description="Something to know before submitting.")
class VenueWarning:
    kind: str = described("`listed` is about the venue. `clone` is about a site that poses as it.")
    text: str = described("What the source says.")
    source: str = described("The list that warns.")
    year: int | None = described("Of the list's edition.")


@strawberry.type(description="A venue that suits a manuscript.")
class JournalMatch:
    id: strawberry.ID = described("Its id.")
    name: str = described("Its name.")
    rank: int = described(RANK)
    score: float = described("Fit, from 0 to 1. It is not the chance of acceptance.")
    calibrated: bool = described("Whether the score is the probability that a paper like this appears there.")
    weak: bool = described(WEAK)
    catalogue_only: bool = described("Whether the graph holds none of its papers, so its scope was judged.")
    type: str | None = described("Such as journal or conference.")
    url: str | None = described("Its site.")
    scope: str | None = described("What it publishes.")
    terms: list[str] = described(TERMS)
    evidence: list[Evidence] = described("The venue's closest recent papers.")
    cited: list[Evidence] = described("Its papers in the graph that the manuscript cites.")
    cited_dois: list[str] = described("Other references whose DOIs begin as the venue's do.")
    authors_papers: int = described("The authors' papers there.")
    coauthors_papers: int = described("Other papers there by their co-authors.")
    figures: list[Figure] = described("Its ranks, fees and times, each with its source.")
    warnings: list[VenueWarning] = described("What to know before submitting.")
    standing: float | None = described("From 0 to 1, by ranks and impact, else by citations in the graph.")
    rung: str | None = described("ambitious, well-matched or safe, if it is on the ladder.")
    rule: str | None = described("For `id3`, the rule that fired.")
    venue = named("Venue", "Its node.")


@strawberry.type(description="The venues that one filter dropped.")
class Dropped:
    filter: str = described("Its name.")
    failed: int = described("Those that do not meet it.")
    unknown: int = described("Those that it has no data for, and that no other filter ruled out.")
    unknown_but_fitting: list[str] = described("The names of up to five of these that suit the manuscript.")


@strawberry.type(description="Where a manuscript could go, and in what order to try.")
class JournalAdvice:
    good_match: bool = described("If false, every match is weak and the ladder is empty.")
    matches: list[JournalMatch] = described("The best venues.")
    ladder: list[JournalMatch] = described("Ambitious, well-matched and safe choices, in that order.")
    dropped: list[Dropped] = described("What each filter ruled out.")
    notes: list[str] = described("What else to know of this answer.")
    rules: list[str] = described("For `id3`, the whole tree.")


@strawberry.type(description="What was read from a manuscript's file.")
class Manuscript:
    title: str = described("Its title, or the opening of its text.")
    abstract: str | None = described("Its abstract, or the opening of its text.")
    keywords: list[str] = described("Those that it lists.")

    @strawberry.field(description="Its references, as `journals` takes them.")
    def references(self: Any) -> list[str]:
        return [each.key for each in self.references]
