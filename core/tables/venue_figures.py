"""The figures that tables and catalogues give for a venue, such as its impact factor.

A figure is a column of `records.Venue` and an entry here. From the entry follow its place on the nodes Venue
and Listing, its filters in GraphQL and in `journals`, and its labels in the console. `--help` reads this
module, so it imports nothing heavy.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

# "min" and "max" bound a number, "yes" requires a yes, and "equal" requires a text in any letter case.
Comparison = Literal["min", "max", "yes", "equal"]


@dataclass(frozen=True)
class Translated:
    """A short text in each of the console's languages."""

    en: Annotated[str, "In English."]
    zh: Annotated[str, "In Chinese."]


@dataclass(frozen=True)
class FigureFilter:
    """A requirement that an author can set on a figure."""

    name: Annotated[str, "In camel case, it is a field of `JournalFilters`."]
    comparison: Annotated[Comparison, "`min` and `max` take a number, `yes` takes true, and `equal` a text."]
    label: Annotated[Translated, "The label of its input."]

    @property
    def type(self) -> type:
        return {"yes": bool, "equal": str}.get(self.comparison, float)


@dataclass(frozen=True)
class VenueFigure:
    """A figure that sources give for a venue, with the plain filters on it."""

    name: Annotated[str, "Its column, and its `Figure.name`."]
    description: Annotated[str, "What it measures."]
    label: Annotated[Translated, "Its name for people."]
    phrase: str  # how the command line prints a value
    filters: Annotated[tuple[FigureFilter, ...], "Ranks, fees and languages have filters of their own."] = ()
    topic: Annotated[str | None, "What `Dropped.filter` calls these filters, if not the figure's name."] = (
        None
    )


FIGURES = {
    figure.name: figure
    for figure in (
        VenueFigure(
            "impact_factor",
            "As the source gives it.",
            Translated("Impact", "影响因子"),
            "impact {}",
            (
                FigureFilter("min_impact", "min", Translated("Lowest impact", "最低影响因子")),
                FigureFilter("max_impact", "max", Translated("Highest impact", "最高影响因子")),
            ),
            topic="impact",
        ),
        VenueFigure("quartile", "Q1 to Q4.", Translated("Quartile", "Q 分区"), "{}"),
        VenueFigure("ccf_rank", "A, B or C.", Translated("CCF rank", "CCF 等级"), "CCF {}"),
        VenueFigure("core_rank", "A*, A, B or C.", Translated("CORE rank", "CORE 等级"), "CORE {}"),
        VenueFigure(
            "open_access",
            "Null if it is not known.",
            Translated("Open access", "开放获取"),
            "open access: {}",
            (FigureFilter("open_access", "yes", Translated("Open access only", "仅开放获取")),),
            topic="open access",
        ),
        VenueFigure("apc", "The fee for an article.", Translated("Fee", "版面费"), "fee {}"),
        VenueFigure(
            "review_weeks",
            "The usual time in review.",
            Translated("Weeks in review", "审稿周数"),
            "{} weeks",
            (FigureFilter("max_review_weeks", "max", Translated("Most weeks in review", "最长审稿周数")),),
            topic="review time",
        ),
        VenueFigure(
            "articles_per_year",
            "How much it publishes.",
            Translated("Articles a year", "年发文量"),
            "{} articles a year",
        ),
        VenueFigure("languages", "Those that it publishes in.", Translated("Languages", "语言"), "{}"),
    )
}
FIGURE_FILTERS = [(figure, filter) for figure in FIGURES.values() for filter in figure.filters]


def figure_text(name: str, values: Mapping[str, Any]) -> str:
    """One figure of a venue or a listing, such as "500 EUR" or "yes"."""
    match value := values[name]:
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(value)
        case float():
            currency = values.get("currency") if name == "apc" and value else None
            return f"{value:.12g} {currency or ''}".strip()
    return str(value)
