"""`experts` and `evaluate reviewers`."""

from collections.abc import Sequence
from pathlib import Path

import click

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.cli import options
from collegium.cli.editors import views
from collegium.cli.evaluate import evaluate
from collegium.cli.output import show
from collegium.cli.reviewers.affinity import affinity_options
from collegium.cli.reviewers.conflicts import chosen_policy, policy_options


@click.command()
@click.option("--title", help="The manuscript's title.")
@click.option("--abstract", help="Its abstract.")
@click.option(
    "--author", multiple=True, help='Each of its authors, as "Name <e-mail> (Affiliation)" or in part.'
)
@click.option("--manuscript", type=options.FILE, help="In their place, a papers table of one row.")
@click.option("--year", type=int, help="Judge conflicts as of this year. By default the present.")
@options.top
@policy_options
@affinity_options
@options.encoding
def experts(
    title: str | None,
    abstract: str | None,
    author: Sequence[str],
    manuscript: Path | None,
    year: int | None,
    top: int,
    scoring: AffinitySettings,
    encoding: str,
    policy: str | None,
    conflict_rule: Sequence[str],
    recent_years: int | None,
) -> None:
    """For an editor: the best unconflicted reviewers of one manuscript, out of all the graph's authors."""
    from collegium.service.data import batches
    from collegium.service.reviewers import ask as service
    from collegium.tables.records import Manuscript

    options.require_one(title=title, manuscript=manuscript)
    if manuscript and (abstract or author):
        raise click.UsageError("With --manuscript, the abstract and the authors belong in the file.")
    if manuscript:
        asked = batches.read_one(manuscript, Manuscript, encoding)
    else:
        authors = "; ".join(author)
        asked = Manuscript.parse({"title": title, "abstract": abstract, "authors": authors})
    workspace = options.answering("experts")
    chosen = chosen_policy(workspace, None, policy, conflict_rule, recent_years)
    found = service.recommend(workspace, asked, top=top, year=year, policy=chosen, affinity=scoring)
    show(found, views.experts)


@evaluate.command("reviewers")
@click.option("--from-year", type=int, help="The first year to withhold. By default the latest tenth.")
@click.option("--papers", default=100, metavar="N", help="Ask about at most this many.")
@click.option("--method", "methods", multiple=True, help="hybrid or tfidf. By default both.")
def evaluate_reviewers(from_year: int | None, papers: int, methods: Sequence[str]) -> None:
    """Index the earlier papers, and search for the authors who wrote a later one or whom it cites."""
    from collegium.service.reviewers import ask
    from collegium.service.reviewers.evaluate import evaluate as measure

    found = measure(options.workspace(), from_year=from_year, papers=papers, methods=methods or ask.METHODS)
    show(found, views.evaluation)
