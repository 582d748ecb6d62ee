"""A run as one HTML page."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from collegium.answers.reviewers.assignments import Assignment, Cycle, Panel, ReviewerLoad, Run

BARS = 10


def render_report(
    run: Run,
    pairs: Sequence[Assignment],
    alternates: Sequence[Assignment],
    panels: Sequence[Panel],
    loads: Sequence[ReviewerLoad],
    cycles: Sequence[Cycle],
) -> str:
    given = [load.papers for load in loads]
    scores, coverages = [panel.score for panel in panels], [panel.coverage for panel in panels]
    by_load = [(str(load), given.count(load)) for load in range(max(given) + 1) if max(given) <= 2 * BARS]
    charts = [
        ("Loads", "Reviewers, by their number of papers", by_load or _histogram(given)),
        ("Panel scores", "Papers, by the sum of their reviewers' scores", _histogram(scores)),
        ("Coverage", "Papers, by how much of their topics the panel knows", _histogram(coverages, (0, 1))),
    ]
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    by_paper = {"pairs": _by_paper(pairs), "alternates": _by_paper(alternates)}
    template = pages.get_template("run.html.jinja")
    return template.render(run=run, charts=charts, panels=panels, loads=loads, cycles=cycles, **by_paper)


def _histogram(values: Sequence[float], span: tuple[float, float] | None = None) -> list[tuple[str, int]]:
    """Each bar is labelled by its lower edge."""
    counts, edges = np.histogram(values, BARS, span)
    return [
        (f"{low:.2f}".rstrip("0").rstrip("."), int(count))
        for (low, _), count in zip(pairwise(edges), counts, strict=True)
    ]


def _by_paper(pairs: Sequence[Assignment]) -> dict[str, list[Assignment]]:
    grouped = defaultdict(list)
    for pair in pairs:
        grouped[pair.paper].append(pair)
    return grouped
