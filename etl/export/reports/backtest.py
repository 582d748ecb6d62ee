"""A backtest of rising stars as one HTML page, with its plots inline."""

from collections.abc import Callable
from io import StringIO
from pathlib import Path

import matplotlib
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from collegium.answers.stars import Backtest, BacktestedMethod

HIGHLIGHTED = {"auto": "#1f5fa8", "mgcna": "#c2571a", "citations": "#1c2430"}
OTHER = "#8a94a3"


def render_backtest(result: Backtest) -> str:
    charts = [
        (
            "Precision in the top tenth",
            "Of the tenth ranked first, the share who became stars",
            _intervals("precision"),
        ),
        (
            "Lead over citation counts",
            "In average precision. An interval across 0 is no proof",
            _intervals("lead"),
        ),
        ("Calibration", "On the dashed line, a probability means what it says", _reliability),
        ("Cohort by cohort", "Average precision", _by_cohort),
    ]
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    drawn = [(title, meaning, _svg(draw, result)) for title, meaning, draw in charts]
    return pages.get_template("backtest.html.jinja").render(result=result, charts=drawn)


def _svg(draw: Callable[[Axes, Backtest], None], result: Backtest) -> Markup:
    # Text stays text, and the same result gives the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "collegium"}):
        figure = Figure((5.6, 4.2), layout="constrained")
        draw(axes := figure.subplots(), result)
        axes.spines[["top", "right"]].set_visible(False)
        figure.savefig(
            text := StringIO(), format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
        )
    # It is safe as markup, since it holds only figures and the methods' names.
    return Markup("<svg" + text.getvalue().partition("<svg")[2])


def _intervals(measure: str) -> Callable[[Axes, Backtest], None]:
    def draw(axes: Axes, result: Backtest) -> None:
        for tested in sorted(result.methods, key=lambda tested: getattr(tested, measure).value):
            figure, colour = getattr(tested, measure), HIGHLIGHTED.get(tested.method, OTHER)
            axes.plot([figure.low, figure.high], [tested.method] * 2, color=colour)
            axes.plot(figure.value, tested.method, "o", color=colour)
            if tested.method == "citations":
                axes.axvline(figure.value, color=OTHER, linestyle="--", linewidth=1)

    return draw


def _reliability(axes: Axes, result: Backtest) -> None:
    axes.plot([0, 1], [0, 1], color=OTHER, linestyle="--", linewidth=1)
    for tested in _shown(result):
        forecast, observed = (
            [getattr(point, side) for point in tested.reliability or ()] for side in ("forecast", "observed")
        )
        axes.plot(forecast, observed, "o-", color=HIGHLIGHTED.get(tested.method), label=tested.method)
    axes.set(xlabel="mean probability", ylabel="share who became stars")
    axes.legend(frameon=False)


def _by_cohort(axes: Axes, result: Backtest) -> None:
    for tested in _shown(result):
        axes.plot(
            result.cohorts, tested.by_cohort, "o-", color=HIGHLIGHTED.get(tested.method), label=tested.method
        )
    axes.set(xlabel="cohort", ylim=(0, 1), xticks=result.cohorts[:: 1 + len(result.cohorts) // 10])
    axes.legend(frameon=False)


def _shown(result: Backtest) -> list[BacktestedMethod]:
    """More lines than a few cannot be told apart."""
    return [tested for tested in result.methods if tested.method in HIGHLIGHTED or len(result.methods) <= 5]
