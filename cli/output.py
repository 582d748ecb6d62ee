"""Print a result as one JSON document, or for people."""

import json
import logging
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from collegium.cli.options import wants_json
from collegium.notices import Wording, worded

T = TypeVar("T")
FOR_COMMANDS = Wording("en", "command")
BUILD_NEXT = "Run `collegium build` to bring the answers up to date."
# The logger of `collegium.runtime.progress`, which is too slow an import for --help.
log = logging.getLogger("collegium")


def show(result: T, for_people: Callable[[T], object]) -> None:
    if wants_json():
        click.echo(json.dumps(result, default=_fields, ensure_ascii=False))
    else:
        for_people(result)


def _fields(answer: object) -> object:
    return worded(vars(answer), FOR_COMMANDS)


def deliver(
    rows: Sequence[T],
    kind: type[T],
    out: Path | None,
    view: Callable[[Sequence[T]], object],
    summary: str = "",
) -> None:
    """With a file to write, people get a summary in place of the table."""
    from collegium.service.export.results import export_table

    if out:
        export_table(out, kind, rows)
    show(rows, (lambda _: say(f"Wrote {len(rows):,} rows to {out}. {summary}")) if out else view)


def say(text: str, *, bold: bool = False) -> None:
    from collegium.text import tidy

    click.secho(tidy(worded(text, FOR_COMMANDS)), bold=bold)


def listing(columns: Sequence[str], records: Iterable[object]) -> None:
    """Dataclasses, with a column for each field."""
    table(columns, ([*vars(record).values()] for record in records))


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], clipped: Sequence[str] = ()) -> None:
    """A list in a cell takes a line for each item. No cell is read as markup or can steer the terminal.

    With `clipped`, a row is one line, and only those columns are cut to fit.
    """
    from collegium.cli.tables import print_table
    from collegium.text import tidy

    def cell(value: object) -> str:
        lines = value if isinstance(value, list) else [value]
        return "\n".join(tidy(str(worded(line, FOR_COMMANDS))) for line in lines if line is not None)

    filled = [[*map(cell, row), *[""] * (len(columns) - len(row))] for row in rows]
    print_table([*map(cell, columns)], filled, clipped)
