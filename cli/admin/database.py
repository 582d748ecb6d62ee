"""`db`, `browser` and `stats`."""

import os
import sys
import webbrowser

import click

from collegium.cli import options
from collegium.cli.output import say, show, table
from collegium.reports.admin import SalvageReport, ServerStatus, Stats
from collegium.runtime.progress import announce


@click.group()
def db() -> None:
    """Start, stop or inspect the home's own Neo4j."""


@db.command()
def start() -> None:
    """Start Neo4j, after downloading it if this is the first time."""
    from collegium.service.admin import database

    show(database.start(options.workspace()), describe_server)


@db.command()
def stop() -> None:
    """Stop Neo4j. The graph is kept."""
    from collegium.service.admin import database

    show(database.stop(options.workspace()), describe_server)


@db.command()
def status() -> None:
    """Say whether Neo4j runs, and how to reach it."""
    from collegium.service.admin import database

    show(database.status(options.workspace()), describe_server)


@db.command()
@click.option("--accept-loss", is_flag=True, help="Give up those changes. Without it, nothing is done.")
def salvage(accept_loss: bool) -> None:
    """Open a graph whose transaction log is damaged, and give up every change from the damage on."""
    from collegium.service.admin import salvaging

    show(salvaging.salvage(options.workspace(), accept_loss=accept_loss), _describe_salvage)


@db.command()
def rewrite() -> None:
    """Copy the graph into a new store, so that Neo4j's files keep nothing that was deleted."""
    from collegium.service.admin import database, rewriting

    rewriting.rewrite(workspace := options.workspace())
    show(database.status(workspace), lambda _: say("Rewrote the store."))


def _describe_salvage(report: SalvageReport) -> None:
    say(f"Set aside {report.bytes:,} bytes of the log. Neo4j's check finds the graph consistent.")
    for archive in report.archives:
        say(f"They are in {archive}")
    say("Compare `collegium loads` with `collegium changes`, and make again what is missing.")


def describe_server(server: ServerStatus) -> None:
    say(f"Neo4j is running at {server.uri}" if server.running else "This home's Neo4j is stopped")
    if server.browser:
        say(f"Neo4j Browser: {server.browser}")
        say(f"Sign in as {server.username}, with the password in {server.password_file}")


@click.command()
@click.option("--no-open", is_flag=True, help="Only print the address and how to sign in.")
def browser(no_open: bool) -> None:
    """Open Neo4j Browser on the graph, with a guide, and say how to sign in."""
    from collegium.service.admin.database import BrowserAccess, prepare_browser

    def view(access: BrowserAccess) -> None:
        if access.url:
            say(f"Neo4j Browser: {access.url}")
            say(f"Sign in as {access.username}, with the password in {access.password_file}")
            say("The guide and the style sheet then load by themselves.")
        else:
            say(f"Open your own server's Neo4j Browser, and connect to {access.uri}")
            say(f"Sign in as {access.username}, with the password in NEO4J_PASSWORD")
            say(f"For the style sheet, drop this file on the page: {access.style}")
        say(f"For the saved queries, drop this file on the page: {access.favourites}")

    show(access := prepare_browser(options.workspace()), view)
    if access.url and not (no_open or options.wants_json() or _open_page(access.url)):
        announce("No web browser could be opened here, so open the address yourself.")


def _open_page(url: str) -> bool:
    # Without a display, Python would start a text browser, in which Neo4j's cannot run.
    graphical = sys.platform in {"darwin", "win32"} or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    return graphical and webbrowser.open(url)


@click.command()
def stats() -> None:
    """Count the graph's nodes and relationships."""
    from collegium.service.admin import database

    def view(counts: Stats) -> None:
        for heading, named in (("Nodes", counts.nodes), ("Relationships", counts.relationships)):
            table([heading, "Count"], ([name, f"{count:,}"] for name, count in named.items()))

    show(database.stats(options.workspace()), view)
