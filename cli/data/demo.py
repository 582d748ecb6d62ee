"""`demo` and `sample`: the fictional world."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.cli import options
from collegium.cli.admin.serving import PORT, invite
from collegium.cli.journals import views
from collegium.cli.labs import views as lab_views
from collegium.cli.output import say, show, table
from collegium.cli.reviewers import views as reviewer_views
from collegium.cli.stars import views as star_views
from collegium.runtime.progress import announce

if TYPE_CHECKING:
    from collegium.service.data.demo import Tour


@click.command()
@click.option("--port", type=PORT, help="By default 8000, or a free one if that is taken.")
@click.option("--no-serve", is_flag=True, help="Stop after the answers.")
def demo(port: int | None, no_serve: bool) -> None:
    """Load a fictional sample, print one answer of each kind, and serve the console and GraphQL.

    Unless you name a home, the demo has its own, and stops that home's Neo4j when it ends.
    """
    from collegium.gql.http import server
    from collegium.service.admin import database
    from collegium.service.data import demo as service

    with service.own_home(options.workspace()) as workspace:
        listener = None if no_serve else server.listen(workspace, server.LOOPBACK, port)
        service.prepare(workspace)
        show(service.tour(workspace), _present)
        home = shlex.quote(str(workspace.settings.home))
        announce(f"Ask your own questions: collegium --home {home} --help")
        if listener:
            if (neo4j := database.status(workspace)).browser:
                announce(f"Neo4j Browser: {neo4j.browser} (user neo4j, password in {neo4j.password_file})")
            server.serve(workspace, listener, invite=invite, fictional=service.is_fictional(workspace))


def _present(tour: "Tour") -> None:
    say("Every person, paper, journal and lab below is fictional.")
    say("1. Who should review this paper?", bold=True)
    reviewer_views.assignments(tour.assignments)
    say(f"2. Which journal suits this manuscript? {tour.manuscript}", bold=True)
    views.matches(tour.journals)
    say(f"3. Who are the rising stars? The cohort of {tour.stars[0].cohort}", bold=True)
    star_views.ranking(tour.stars)
    say(f"4. Which lab can meet this demand? {tour.demand}", bold=True)
    lab_views.ranking(tour.labs)


@click.command()
@click.argument("folder", type=options.FOLDER)
@click.option("--papers", default=3_000, metavar="N", help="The other tables grow with it.")
@click.option("--seed", default=0, help="The same seed gives the same files.")
def sample(folder: Path, papers: int, seed: int) -> None:
    """Write a fictional world as the product's own tables.

    Load it with `collegium load FOLDER --conference SampleConf --year 2025`.
    """
    from collegium.service.data.demo import generate

    show(generate(folder, papers, seed), lambda counts: table(["Table", "Rows"], counts.items()))
