"""`db` and `stats`."""

import click

from collegium.answers import ServerStatus, Stats
from collegium.cli import options
from collegium.cli.output import say, show, table


@click.group()
@options.shared_options
def db() -> None:
    """Start, stop or inspect the home's own Neo4j."""


@db.command()
@options.shared_options
def start() -> None:
    """Start Neo4j, after downloading it if this is the first time."""
    from collegium.service import database

    show(database.start(options.workspace()), describe_server)


@db.command()
@options.shared_options
def stop() -> None:
    """Stop Neo4j. The graph is kept."""
    from collegium.service import database

    show(database.stop(options.workspace()), describe_server)


@db.command()
@options.shared_options
def status() -> None:
    """Say whether Neo4j runs, and how to reach it."""
    from collegium.service import database

    show(database.status(options.workspace()), describe_server)


def describe_server(server: ServerStatus) -> None:
    say(f"Neo4j is running at {server.uri}" if server.running else "This home's Neo4j is stopped")
    if server.browser:
        say(f"Neo4j Browser: {server.browser}")
        say(f"Sign in as {server.username}, with the password in {server.password_file}")


@click.command()
@options.shared_options
def stats() -> None:
    """Count the graph's nodes and relationships."""
    from collegium.service import database

    def view(counts: Stats) -> None:
        for heading, named in (("Nodes", counts.nodes), ("Relationships", counts.relationships)):
            table([heading, "Count"], ([name, f"{count:,}"] for name, count in named.items()))

    show(database.stats(options.workspace()), view)


COMMANDS = [db, stats]
