"""`serve` and `schema`."""

from typing import TYPE_CHECKING

import click

from collegium.cli import options
from collegium.cli.output import show

if TYPE_CHECKING:
    from collegium.reports.admin import SignIn

PORT = click.IntRange(0, 65535)


@click.command()
@click.option("--host", default="127.0.0.1", help="Any other than loopback needs a created token.")
@click.option("--port", type=PORT, help="By default 8000, or a free one if that is taken.")
@click.option("--workers", default=1, metavar="N", help="Processes that answer. Each opens the models.")
def serve(host: str, port: int | None, workers: int) -> None:
    """Serve the console at /, GraphQL at /graphql and assistants at /mcp, with /health, /ready and /metrics.

    Until a token has been created, it prints a link that signs you in, and other callers can only read.
    """
    from collegium.gql.http import server

    workspace = options.workspace()
    server.serve(workspace, server.listen(workspace, host, port), workers, invite=invite)


def invite(links: "SignIn") -> None:
    """Print the links on standard output, since standard error is the log."""
    text = (
        "Sign in as the administrator with one of these links. Whoever has one can do the same until the "
        f"server stops.\n  The console: {links.console}\n  GraphiQL:    {links.graphiql}"
    )
    show(links, lambda _: click.echo(text))


@click.command()
def schema() -> None:
    """Print the GraphQL schema."""
    from collegium.gql.schema import schema as definition

    click.echo(definition.as_str())
