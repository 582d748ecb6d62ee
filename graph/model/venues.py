"""Venues, and what each source lists for them. `tables.venue_figures` declares the figures of both."""

from typing import get_type_hints

from collegium.graph.model.declaration import EVERYONE, ID, NodeKind, Property, Walk, private, public
from collegium.graph.model.filters import YEARS, Filter, at_least, at_most, equal
from collegium.graph.model.publications import FORMER_IDS
from collegium.tables import records
from collegium.tables.venue_figures import FIGURE_FILTERS, FIGURES, FigureFilter, VenueFigure

_COLUMN_TYPES = get_type_hints(records.Venue)


def _listed(*, on_venue: bool) -> list[Property]:
    """The properties that a listing gives. Only venues are searched and ordered by them."""
    bounded = {figure.name for figure, filter in FIGURE_FILTERS if filter.type is float and on_venue}
    return [
        public("type", str | None, "Such as journal or conference."),
        public("scope", str | None, "What it publishes.", text="filter" if on_venue else None),
        public("url", str | None, "Its site."),
        *(
            public(name, _COLUMN_TYPES[name], figure.description, order=name in bounded)
            for name, figure in FIGURES.items()
        ),
        public("currency", str | None, "Of the fee."),
        public("lists", list[str], "The lists that it is on, each with its year and grade: `JCR 2024: Q1`."),
    ]


def _node_filter(figure: VenueFigure, filter: FigureFilter) -> Filter:
    if filter.comparison == "yes":
        return equal(figure.name, "Only those known to be, or known not to be.", bool)
    compare = {"min": at_least, "max": at_most, "equal": equal}[filter.comparison]
    return compare(figure.name, f"{filter.label.en}.", filter.type)


VENUE = NodeKind(
    "Venue",
    "A journal or a conference series, with the figures that stand today.",
    visible=EVERYONE,
    text_index="texts",
    properties=(
        ID,
        public("name", str, "Its name.", text="search", order=True),
        public("issn", str | None, "Its ISSNs.", text="filter"),
        *_listed(on_venue=True),
        public("namings", list[str], "What its sources call it, each with its ISSNs and its catalogue."),
        private("written_name", str | None, "Its name as its source has it, if that is in capitals."),
        private("acronyms", list[str], "A conference's acronyms, in lower case."),
        private("aliases", list[str], "Its names, as slugs."),
        private("abbreviations", list[str], "Its short forms, as slugs."),
        FORMER_IDS,
    ),
    filters=(
        equal("type", "Such as journal or conference."),
        equal("quartile", "Q1 to Q4: just this one."),
        *(_node_filter(figure, filter) for figure, filter in FIGURE_FILTERS),
    ),
    walks=(
        Walk("papers", "in", "PUBLISHED_IN", "Paper", "What appeared there."),
        Walk("listings", "out", "LISTED_AS", "Listing", "What each source says of it."),
        Walk("submissions", "in", "SUITS", "Submission", "The caller's submissions that suit it."),
    ),
)

LISTING = NodeKind(
    "Listing",
    "What one source said of a venue in one year.",
    key=("key",),
    unique=False,
    visible=EVERYONE,
    properties=(
        private("key", str, "Unique within its venue."),
        public("source", str, "A catalogue, or `your table`.", text="filter", order=True),
        public("year", int | None, "Of the source's edition.", order=True),
        public("warning", str | None, "Why the source warns of the venue."),
        *_listed(on_venue=False),
    ),
    filters=YEARS,
)
