"""`labs`: which lab can meet this demand?"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.cli import options, views
from collegium.cli.output import batch_keys, show, show_batch, table

if TYPE_CHECKING:
    from collegium.answers import LabMatch


@click.command()
@click.argument("text", required=False)
@click.option("--batch", type=options.FILE, help="A demands table.")
@click.option("--demand", metavar="ID", help="Take this loaded demand, and store the answer.")
@options.top
@options.method("bm25")
@options.encoding
@options.shared_options
def labs(
    text: str | None, batch: Path | None, demand: str | None, top: int, method: str, encoding: str
) -> None:
    """Which lab can meet this company's demand?"""
    options.require_one(TEXT=text, batch=batch, demand=demand)
    from collegium.records import Demand
    from collegium.service import labs as service
    from collegium.service.batches import read_batch

    workspace = options.workspace()
    if demand is not None:
        show(service.match_stored(workspace, demand, top=top, method=method)[demand], view)
    elif batch:
        demands = read_batch(batch, Demand, encoding)
        found = service.match(workspace, demands, top=top, method=method)
        show_batch(zip(batch_keys(demands), found, strict=True), view)
    else:
        show(
            service.match(workspace, [Demand.parse({"description": text})], top=top, method=method)[0],
            view,
        )


def view(matches: Sequence["LabMatch"]) -> None:
    table(
        ["#", "Lab", "Score", "Why"],
        (
            [each.rank, [each.name, each.institution], views.score_cell(each), views.reasons_for(each)]
            for each in matches
        ),
    )


COMMANDS = [labs]
