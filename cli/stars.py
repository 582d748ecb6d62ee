"""`stars`: who are the rising stars?"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from collegium.cli import options, views
from collegium.cli.output import show, table

if TYPE_CHECKING:
    from collegium.answers import Star


@click.command()
@click.option(
    "--cohort", type=int, metavar="YEAR", help="The year of the first paper. By default the latest."
)
@options.top
@options.method("logistic")
@options.shared_options
def stars(cohort: int | None, top: int, method: str) -> None:
    """Who are the rising stars?

    The probability is that of reaching the cohort's top tenth by citations gained in career years 6 to 10.
    """
    from collegium.service.stars import rising_stars

    show(rising_stars(options.workspace(), cohort, top=top, method=method), view)


def view(found: Sequence["Star"]) -> None:
    def row(star: "Star") -> list[object]:
        record = f"by {star.as_of}: {star.papers} papers, {star.citations} citations"
        cited = [f"{views.cited_work(paper)}, cited {paper.score:.0f} times" for paper in star.evidence[:1]]
        chance = f"{star.probability:.2f}{' weak' * star.weak}"
        return [star.rank, [star.name, record], chance, [*star.factors, *cited]]

    table(["#", "Author", "Probability", "Why"], map(row, found))


COMMANDS = [stars]
