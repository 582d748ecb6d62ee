"""A backtest of rising stars as one HTML page, with its plots inline."""

from collections.abc import Callable
from functools import partial
from io import StringIO

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from collegium.answers.stars import Backtest, BacktestedMethod
from collegium.etl.export.reports import PAGES

HIGHLIGHTED = {"auto": "#1f5fa8", "mgcna": "#c2571a", "citations": "#1c2430"}
OTHER = "#8a94a3"


def render_backtest(result: Backtest) -> str:
    precision, lead = partial(_intervals, "precision"), partial(_intervals, "lead")
    charts: list[tuple[str, str, Callable[[Axes, Backtest], None]]] = [
        ("Precision in the top tenth", "Of the tenth ranked first, the share who became stars", precision),
        ("Lead over citation counts", "In average precision. An interval across 0 is no proof", lead),
        ("Calibration", "On the dashed line, a probability means what it says", _reliability),
        ("Cohort by cohort", "Average precision", _by_cohort),
    ]
    drawn = [(title, meaning, _svg(draw, result)) for title, meaning, draw in charts]
    return PAGES.get_template("backtest.html.jinja").render(result=result, charts=drawn)


def _svg(draw: Callable[[Axes, Backtest], None], result: Backtest) -> Markup:
    # Text stays text, and the same result gives the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "collegium"}):
        figure = Figure((5.6, 4.2), layout="constrained")
        draw(axes := figure.subplots(), result)
        axes.spines[["top", "right"]].set_visible(False)
        no_metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
        figure.savefig(text := StringIO(), format="svg", metadata=no_metadata)
    # It is safe as markup, since it holds only figures and the methods' names.
    return Markup("<svg" + text.getvalue().partition("<svg")[2])


def _intervals(measure: str, axes: Axes, result: Backtest) -> None:
    for tested in sorted(result.methods, key=lambda tested: getattr(tested, measure).value):
        figure, colour = getattr(tested, measure), HIGHLIGHTED.get(tested.method, OTHER)
        axes.plot([figure.low, figure.high], [tested.method] * 2, color=colour)
        axes.plot(figure.value, tested.method, "o", color=colour)
        if tested.method == "citations":
            axes.axvline(figure.value, color=OTHER, linestyle="--", linewidth=1)


def _reliability(axes: Axes, result: Backtest) -> None:
    axes.plot([0, 1], [0, 1], color=OTHER, linestyle="--", linewidth=1)
    for tested in _shown(result):
        points = tested.reliability or ()
        forecast, observed = [point.forecast for point in points], [point.observed for point in points]
        axes.plot(forecast, observed, "o-", color=HIGHLIGHTED.get(tested.method), label=tested.method)
    axes.set(xlabel="mean probability", ylabel="share who became stars")
    axes.legend(frameon=False)


def _by_cohort(axes: Axes, result: Backtest) -> None:
    for tested in _shown(result):
        colour = HIGHLIGHTED.get(tested.method)
        axes.plot(result.cohorts, tested.by_cohort, "o-", color=colour, label=tested.method)
    axes.set(xlabel="cohort", ylim=(0, 1), xticks=result.cohorts[:: 1 + len(result.cohorts) // 10])
    axes.legend(frameon=False)


def _shown(result: Backtest) -> list[BacktestedMethod]:
    """More lines than a few cannot be told apart."""
    return [tested for tested in result.methods if tested.method in HIGHLIGHTED or len(result.methods) <= 5]
