"""What an author requires of a venue."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from collegium.errors import InputError
from collegium.tables.cells import Amount, Currency, Decimal, Names, Quartile, Rank, VenueType
from collegium.tables.records import Fields

CORE_RANKS = ("A*", "A", "B", "C")


class VenueFilters(Fields):
    """A quartile or a rank is the lowest that will do."""

    min_impact: Decimal = None
    max_impact: Decimal = None
    quartile: Quartile = None
    ccf: Annotated[Literal["A", "B", "C"] | None, BeforeValidator(lambda rank: str(rank).upper())] = None
    core: Rank = None
    open_access: bool = False
    max_fee: Amount = None
    currency: Currency = "USD"
    max_review_weeks: Decimal = None
    language: str | None = None
    type: VenueType = None
    exclude: Names
    keep_unknown: bool = False

    @model_validator(mode="after")
    def _require_a_range(self) -> Self:
        if self.max_impact is not None and (self.min_impact or 0) > self.max_impact:
            raise InputError(f"the lowest impact is {self.min_impact:g}, and the highest {self.max_impact:g}")
        return self
