"""GraphQL's view of `collegium.answers.journals`: the filters that it takes, and the advice that it gives."""

import strawberry

from collegium.answers.journals.advice import JournalAdvice, JournalMatch, VenueList
from collegium.gql.nodes.connections import named
from collegium.gql.outputs import output
from collegium.gql.types import described
from collegium.tables.venue_figures import FIGURE_FILTERS


def _with_figure_filters(filters: type) -> type:
    for _, filter in FIGURE_FILTERS:
        filters.__annotations__[filter.name] = filter.type | None
        setattr(filters, filter.name, described(f"{filter.label.en}.", None))
    return filters


@strawberry.input(description="What a venue must offer. One whose figure is unknown is dropped, and counted.")
@_with_figure_filters
class JournalFilters:
    quartile: str | None = described("Q1 to Q4: this one or a better one. A CAS partition is none.", None)
    ccf: str | None = described("A, B or C: this rank or a better one.", None)
    core: str | None = described("A*, A, B or C. Together with `ccf`, either will do.", None)
    lists: list[str] | None = described(
        "Each list that it must be on: `CSSCI`, `CAS: 2` for this grade or a better one, `JCR 2023: Q1` for "
        "an earlier edition, `North: A, C` for just these grades, or `CSSCI | CSCD` for either.",
        None,
    )
    max_fee: float | None = described("The highest fee for an article.", None)
    currency: str | None = described("Of `maxFee`, by default USD. No exchange rate is assumed.", None)
    language: str | None = described("By its English name or its ISO code.", None)
    type: str | None = described("Such as journal or conference.", None)
    exclude: list[str] | None = described("Names or ids of venues.", None)
    keep_unknown: bool | None = described("Keep the venues that a filter has no data for.", None)


@strawberry.type(name="Manuscript", description="What was read from a manuscript's file.")
class ManuscriptText:
    title: str = described("Its title, or the opening of its text.")
    abstract: str | None = described("Its abstract, or the opening of its text.")
    keywords: list[str] = described("Those that it lists.")
    authors: list[str] = described("Only a table gives them, each as `Name <address> (Affiliation)`.")
    references: list[str] = described("Its references, as `journals` takes them.")


OUTPUTS = [
    output(JournalMatch, venue=named("Venue", "Its node.")),
    output(JournalAdvice),
    output(VenueList),
]
