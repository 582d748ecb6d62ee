"""`profile` and `duplicates`, and how a harvest of a committee's papers is shown."""

from collections.abc import Sequence
from pathlib import Path

import click

from collegium.answers.reviewers.committee import NearDuplicate, ProfilePaper, ReviewerHarvest
from collegium.cli import options
from collegium.cli.output import deliver, say, table
from collegium.cli.reviewers import views


@click.command()
@click.argument("name")
@click.argument("reviewer")
@click.option(
    "--leave-out", multiple=True, metavar="PAPER", help="By its id or DOI. It still gives conflicts."
)
@click.option("--restore", multiple=True, metavar="PAPER", help="Count it again.")
@options.out()
def profile(
    name: str, reviewer: str, leave_out: Sequence[str], restore: Sequence[str], out: Path | None
) -> None:
    """List the papers from which a reviewer's expertise is judged, or leave some out."""
    from collegium.service.reviewers.committee import profiles

    def view(papers: Sequence[ProfilePaper]) -> None:
        rows = ([paper.id, paper.year, paper.title, "left out" * paper.left_out] for paper in papers)
        if papers:
            table(["Paper", "Year", "Title", "Profile"], rows)
        else:
            say("No papers count as theirs.")

    workspace = options.workspace()
    for papers, undo in ((leave_out, False), (restore, True)):
        if papers:
            profiles.leave_out(workspace, name, reviewer, papers, undo=undo)
    deliver(profiles.profile(workspace, name, reviewer), ProfilePaper, out, view)


@click.command()
@click.argument("name")
@options.out()
def duplicates(name: str, out: Path | None) -> None:
    """List the submissions to a conference that are nearly the same."""
    from collegium.service.reviewers.committee.duplicates import near_duplicates

    def row(pair: NearDuplicate) -> list[object]:
        papers = [pair.paper, pair.title], [pair.other_paper, pair.other_title]
        return [*papers, f"{pair.similarity:.2f} in the {pair.alike}", pair.shared_authors]

    def view(found: Sequence[NearDuplicate]) -> None:
        if found:
            table(["Paper", "Other paper", "Similarity", "Authors of both"], map(row, found))
        else:
            say("No two submissions are nearly the same.")

    deliver(near_duplicates(options.workspace(), name), NearDuplicate, out, view)


def summarise_harvest(report: ReviewerHarvest) -> None:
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
