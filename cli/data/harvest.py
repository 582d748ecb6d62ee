"""The command `harvest openalex` fetches works and loads them."""

from pathlib import Path
from typing import Any

import click

from collegium.cli import options
from collegium.cli.output import log, say, show
from collegium.reports.harvests import HarvestReport

YEAR = click.IntRange(1000, 2200)


@click.group()
@options.shared_options
def harvest() -> None:
    """Fetch papers from a database, and load them."""


@harvest.command()
@click.option("--institution", help="A name, a ROR id or an OpenAlex id.")
@click.option("--topic", help="A name or an OpenAlex id.")
@click.option("--journal", help="A name, an ISSN or an OpenAlex id.")
@click.option("--orcid", multiple=True, help="It can be repeated, or list several with commas.")
@click.option("--orcids", "listed", type=options.FILE, help="A text file that has ORCIDs in it.")
@click.option("--from-year", "first_year", type=YEAR, metavar="YEAR", help="The first year of publication.")
@click.option("--to-year", "last_year", type=YEAR, metavar="YEAR", help="The last year of publication.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop at the page that reaches N works.")
@click.option("--full", is_flag=True, help="Fetch every work again, and not only what is new.")
@click.option("--api-key", metavar="KEY", help="In place of OPENALEX_API_KEY, which is safer.")
@options.encoding
@options.shared_options
def openalex(orcid: tuple[str, ...], listed: Path | None, encoding: str, **asked: Any) -> None:
    """Fetch and load the works of an institution, a topic, a journal or a list of people.

    The same command resumes a harvest that was stopped, and later fetches what is new.
    """
    from collegium.service.data import harvesting

    orcids = [part for given in orcid for part in given.split(",")]
    orcids += harvesting.read_orcids(listed, encoding) if listed else []
    report = harvesting.harvest_openalex(options.workspace(), orcids=orcids, **asked)
    unreadable = report.load.unreadable if report.load else []
    for problem in unreadable:
        log.error("%s", problem)
    show(report, _summarise)
    if unreadable:
        raise SystemExit(1)


def _summarise(report: HarvestReport) -> None:
    say(f"Works fetched for {report.query}: {report.fetched:,}.")
    if load := report.load:
        say(f"Loaded: {load.loaded.get('papers', 0):,}. Rejected: {len(load.rejected):,}; --json lists them.")
        say(f"The pages are in {report.folder}. Run `collegium build` to bring the answers up to date.")
    if not report.finished:
        say("The limit was reached. Run the command again to go on.")


COMMANDS = [harvest]
