"""The root fields for stars."""

import strawberry

from collegium.gql.calls import Info, call
from collegium.gql.stars import types
from collegium.service import stars


@strawberry.type
class StarQueries:
    @strawberry.field(description="Who are the rising stars? The cohort is by default the latest.")
    async def stars(
        self, info: Info, cohort: int | None = None, top: int = 10, method: str = "logistic"
    ) -> list[types.Star]:
        return list(await call(info, stars.rising_stars, cohort, top=top, method=method))

    @strawberry.field(description="The years for which `stars` has forecasts.")
    async def cohorts(self, info: Info) -> list[int]:
        return list(await call(info, stars.cohorts))
