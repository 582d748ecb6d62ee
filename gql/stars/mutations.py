"""The field that enters a career break."""

import strawberry

from collegium.answers.stars import CareerBreaks
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.service.stars import breaks


@strawberry.type
class StarMutations:
    @access.administrators(
        description="Replace the years that an author was away. The forecasts follow at the next build."
    )
    async def set_career_breaks(self, info: Info, author: str, years: list[int]) -> CareerBreaks:
        return await call(info, breaks.set_career_breaks, author, years)
