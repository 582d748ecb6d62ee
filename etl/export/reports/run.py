"""A run as one HTML page."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from more_itertools import map_reduce

from collegium.answers.reviewers.assignments import Assignment, Panel, ReviewerLoad, Run
from collegium.answers.reviewers.conflicts_of_interest import Cycle
from collegium.answers.reviewers.run_faults import Fault
from collegium.etl.export.reports import PAGES

BARS = 10


def render_report(
    run: Run,
    pairs: Sequence[Assignment],
    alternates: Sequence[Assignment],
    panels: Sequence[Panel],
    loads: Sequence[ReviewerLoad],
    cycles: Sequence[Cycle],
    faults: Sequence[Fault],
) -> str:
    given = [load.papers for load in loads]
    scores, coverages = [panel.score for panel in panels], [panel.coverage for panel in panels]
    by_load = [(str(load), given.count(load)) for load in range(max(given) + 1) if max(given) <= 2 * BARS]
    charts = [
        ("Loads", "Reviewers, by their number of papers", by_load or _histogram(given)),
        ("Panel scores", "Papers, by the sum of their reviewers' scores", _histogram(scores)),
        ("Coverage", "Papers, by how much of their topics the panel knows", _histogram(coverages, (0, 1))),
    ]
    by_paper = {
        "pairs": map_reduce(pairs, lambda pair: pair.paper),
        "alternates": map_reduce(alternates, lambda pair: pair.paper),
    }
    template = PAGES.overlay(trim_blocks=True, lstrip_blocks=True).get_template("run.html.jinja")
    return template.render(
        run=run, charts=charts, panels=panels, loads=loads, cycles=cycles, faults=faults, **by_paper
    )


def _histogram(values: Sequence[float], span: tuple[float, float] | None = None) -> list[tuple[str, int]]:
    """Each bar is labelled by its lower edge."""
    counts, edges = np.histogram(values, BARS, span)
    return [
        (f"{low:.2f}".rstrip("0").rstrip("."), int(count))
        for (low, _), count in zip(pairwise(edges), counts, strict=True)
    ]
