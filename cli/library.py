"""`cypher`."""

import json
from typing import Any

import click

from collegium.cli import options
from collegium.cli.output import say, show, table


@click.command()
@click.argument("query")
@click.option("--param", "given", multiple=True, metavar="NAME=VALUE", help="A value is JSON, else text.")
@click.option("--write", is_flag=True, help="Allow the query to change the graph.")
@options.shared_options
def cypher(query: str, given: tuple[str], write: bool) -> None:
    """Run a Cypher query."""
    from collegium.service import database

    def view(rows: list[dict[str, Any]]) -> None:
        if rows:
            table(list(rows[0]), ([_as_text(value) for value in row.values()] for row in rows))
        else:
            say("No rows")

    show(database.cypher(options.workspace(), query, dict(map(_parameter, given)), write=write), view)


def _parameter(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise click.UsageError(f"--param takes NAME=VALUE, not {text!r}.")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


COMMANDS = [cypher]
