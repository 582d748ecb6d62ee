"""`harvest` fetches papers from OpenAlex: those of a field or a place, or those of a committee."""

from pathlib import Path
from typing import Any

import click

from collegium.answers.reviewers.committee import ReviewerHarvest
from collegium.cli import options
from collegium.cli.output import BUILD_NEXT, log, say, show, table
from collegium.cli.reviewers import views
from collegium.reports.loads import HarvestReport

YEAR = click.IntRange(1000, 2200)


@click.group()
def harvest() -> None:
    """Fetch papers from a database, and load them."""


@harvest.command()
@click.option("--institution", help="A name, a ROR id or an OpenAlex id.")
@click.option("--topic", help="A name or an OpenAlex id.")
@click.option("--journal", help="A name, an ISSN or an OpenAlex id.")
@click.option("--orcid", multiple=True, help="It can be repeated, or list several with commas.")
@click.option("--orcids", "listed", type=options.FILE, help="A text file that has ORCIDs in it.")
@click.option("--conference", metavar="NAME", help="Find its reviewers, and fetch their papers.")
@click.option("--from-year", "first_year", type=YEAR, metavar="YEAR", help="The first year of publication.")
@click.option("--to-year", "last_year", type=YEAR, metavar="YEAR", help="The last year of publication.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop at the page that reaches N works.")
@click.option("--full", is_flag=True, help="Fetch every work again, and not only what is new.")
@click.option("--api-key", metavar="KEY", help="In place of OPENALEX_API_KEY, which is safer.")
@options.encoding
def openalex(
    orcid: tuple[str, ...], listed: Path | None, conference: str | None, encoding: str, **asked: Any
) -> None:
    """Fetch and load the works of an institution, a topic, a journal, a list of people or a committee.

    The same command resumes a harvest that was stopped, and later fetches what is new.
    """
    from collegium.service.data import harvesting

    if conference is not None:
        from collegium.service.reviewers.committee.reviewer_harvest import harvest_reviewers

        if any([orcid, listed, *map(asked.pop, ("institution", "topic", "journal"))]):
            raise click.UsageError("--conference chooses the works, so only years can narrow them.")
        show(harvest_reviewers(options.workspace(), conference, **asked), _summarise_reviewers)
        return
    orcids = [part for given in orcid for part in given.split(",")]
    orcids += harvesting.read_orcids(listed, encoding) if listed else []
    report = harvesting.harvest_openalex(options.workspace(), orcids=orcids, **asked)
    unreadable = report.load.unreadable if report.load else []
    for problem in unreadable:
        log.error("%s", problem)
    show(report, _summarise_works)
    if unreadable:
        raise SystemExit(1)


def _summarise_works(report: HarvestReport) -> None:
    say(f"Works fetched for {report.query}: {report.fetched:,}.")
    if load := report.load:
        say(f"Loaded: {load.loaded.get('papers', 0):,}. Rejected: {len(load.rejected):,}; --json lists them.")
        say(f"The pages are in {report.folder}. {BUILD_NEXT}")
    if not report.finished:
        say("The limit was reached. Run the command again to go on.")


def _summarise_reviewers(report: ReviewerHarvest) -> None:
    if report.doubtful:
        table(["Reviewer", "Status", "Candidates"], map(views.doubt, report.doubtful))
    say(f"Reviewers found in OpenAlex: {report.found:,} of {report.reviewers:,}.")
    say(f"Works fetched: {report.fetched:,}. Loaded: {report.loaded:,}. Rejected: {report.rejected:,}.")
    if not report.finished:
        say("Some works are yet to be fetched. Run the command again to go on.")
    if report.doubtful:
        start = f"collegium links {report.conference} --out FILE"
        say(f"In doubt: {len(report.doubtful):,}. Settle them, starting with `{start}`.")
    if held := sum(bool(link.on_hold) for link in report.doubtful):
        say(f"On hold: {held:,}. Their conflicts are not all known, so no run gives them papers yet.")
