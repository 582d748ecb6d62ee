"""`profile`, `duplicates` and `roles`: what a chair checks before assigning."""

from collections.abc import Sequence
from pathlib import Path

import click

from collegium.answers.reviewers.committee import NearDuplicate, ProfilePaper
from collegium.answers.reviewers.makeup import Makeup
from collegium.cli import options
from collegium.cli.output import deliver, listing, say, show, table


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


@click.command()
@click.argument("name")
def roles(name: str) -> None:
    """List a conference's roles, tracks and labels, with how many members each has."""
    from collegium.service.reviewers.committee.makeup import makeup

    show(makeup(options.workspace(), name), _makeup)


def _makeup(found: Makeup) -> None:
    listing(["Role", "Members"], found.roles)
    if found.tracks:
        rows = (
            [track.name, track.submissions, *(role.members for role in track.roles)] for track in found.tracks
        )
        table(["Track", "Submissions", *(role.name.capitalize() for role in found.roles)], rows)
    if found.labels:
        listing(["Label", "Members"], found.labels)
