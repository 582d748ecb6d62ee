"""`journals`: which journal suits this manuscript?"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.cli import options, views
from collegium.cli.output import batch_keys, show, show_batch, table

if TYPE_CHECKING:
    from collegium.answers import JournalMatch


@click.command()
@click.option("--title", help="The manuscript's title.")
@click.option("--abstract", help="Its abstract.")
@click.option("--batch", type=options.FILE, help="A papers table of manuscripts.")
@click.option("--conference", help="Take this conference's submissions, and store the answers.")
@click.option("--submission", help="Take only this one of them.")
@options.top
@options.method("linear")
@options.encoding
@options.shared_options
def journals(
    title: str | None,
    abstract: str | None,
    batch: Path | None,
    conference: str | None,
    submission: str | None,
    top: int,
    method: str,
    encoding: str,
) -> None:
    """Which journal suits this manuscript?"""
    options.require_one(title=title or abstract, batch=batch, conference=conference)
    if submission and not conference:
        raise click.UsageError("--submission needs --conference.")
    from collegium.records import Manuscript
    from collegium.service import journals as service
    from collegium.service.batches import read_batch

    workspace = options.workspace()
    if conference is not None:
        stored = service.recommend_for_submissions(workspace, conference, submission, top=top, method=method)
        show_batch(stored.items(), view)
    elif batch:
        manuscripts = read_batch(batch, Manuscript, encoding)
        found = service.recommend(workspace, manuscripts, top=top, method=method)
        show_batch(zip(batch_keys(manuscripts), found, strict=True), view)
    else:
        manuscript = Manuscript.parse({"title": title or abstract, "abstract": title and abstract})
        show(service.recommend(workspace, [manuscript], top=top, method=method)[0], view)


def view(matches: Sequence["JournalMatch"]) -> None:
    table(
        ["#", "Journal", "Score", "Why"],
        ([each.rank, each.name, views.score_cell(each), views.reasons_for(each)] for each in matches),
    )


COMMANDS = [journals]
