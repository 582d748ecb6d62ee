"""What an author requires of a venue."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, create_model, model_validator

from collegium.errors import InputError
from collegium.notices import Notice
from collegium.tables.cells import Amount, Currency, Names, Quartile, Rank, VenueType
from collegium.tables.fields import Fields
from collegium.tables.records import Venue
from collegium.tables.venue_figures import FIGURE_FILTERS, FIGURES, Comparison, VenueFigure

CORE_RANKS = ("A*", "A", "B", "C")

# A filter on a figure accepts the same spellings as the figure's column.
_FIELDS: dict[str, Any] = {
    filter.name: (bool, False) if filter.type is bool else (Venue.__annotations__[figure.name], None)
    for figure, filter in FIGURE_FILTERS
}
_FigureFilters: Any = create_model("FigureFilters", **_FIELDS)


class VenueFilters(Fields, _FigureFilters):
    """The filters that `venue_figures` declares, and those that need more than a plain comparison.

    A quartile or a rank is the lowest that will do.
    """

    quartile: Quartile = None
    ccf: Annotated[Literal["A", "B", "C"] | None, BeforeValidator(lambda rank: str(rank).upper())] = None
    core: Rank = None
    lists: Names  # each as "CAS: 2", "CAS 2023: 2", "North: A, B" or "CSSCI | CSCD"
    max_fee: Amount = None
    currency: Currency = "USD"
    language: str | None = None
    type: VenueType = None
    exclude: Names
    keep_unknown: bool = False

    def required_of(self, figure: VenueFigure) -> dict[Comparison, Any]:
        """The values of the figure's filters that are set."""
        values = {filter.comparison: getattr(self, filter.name) for filter in figure.filters}
        return {name: value for name, value in values.items() if value is not None and value is not False}

    @model_validator(mode="after")
    def _require_ranges(self) -> Self:
        for figure in FIGURES.values():
            bounds = self.required_of(figure)
            if (low := bounds.get("min", 0)) > (high := bounds.get("max", low)):
                topic = figure.topic or figure.name
                raise InputError(Notice("venues.empty_range", topic=topic, low=low, high=high))
        return self
