"""What an author can require of a venue."""

import strawberry

from collegium.gql.types import described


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
