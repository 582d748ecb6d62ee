"""The root fields for stars."""

import strawberry

from collegium.gql.calls import Info, call
from collegium.gql.stars import types
from collegium.service import stars


@strawberry.type
class StarQueries:
    @strawberry.field(
        description="Who are the rising stars? The cohort is by default the latest with five years, and "
        "`earlyCareer` ranks the last five together. A person passes with any one value of each filter. "
        "`withinField` orders people by their standing in their own field."
    )
    async def stars(
        self,
        info: Info,
        cohort: int | None = None,
        top: int = 10,
        method: str = "auto",
        label: str = "gain",
        early_career: bool = False,
        topic: list[str] | None = None,
        venue: list[str] | None = None,
        institution: list[str] | None = None,
        country: list[str] | None = None,
        within_field: bool = False,
    ) -> list[types.Star]:
        filters = stars.Filters(topic or (), venue or (), institution or (), country or ())
        asked = {"top": top, "method": method, "label": label, "early_career": early_career}
        return list(
            await call(info, stars.rising_stars, cohort, filters=filters, within_field=within_field, **asked)
        )

    @strawberry.field(
        description="One author's forecast, by id, ORCID or name. A topic or venue sets the field."
    )
    async def star(
        self,
        info: Info,
        author: str,
        method: str = "auto",
        label: str = "gain",
        topic: list[str] | None = None,
        venue: list[str] | None = None,
    ) -> types.Star:
        filters = stars.Filters(topic or (), venue or ())
        return await call(info, stars.star, author, method=method, label=label, filters=filters)

    @strawberry.field(description="The years whose cohorts have five full years, and which `stars` can rank.")
    async def cohorts(self, info: Info) -> list[int]:
        return list(await call(info, stars.cohorts))

    @strawberry.field(
        description="Every cohort that `stars` can rank, the young ones too, with its warnings."
    )
    async def cohort_summaries(self, info: Info) -> list[types.CohortSummary]:
        return list(await call(info, stars.cohort_summaries))

    @strawberry.field(description="The career breaks that have been entered.")
    async def career_breaks(self, info: Info) -> list[types.CareerBreaks]:
        return list(await call(info, stars.career_breaks))
