"""`affinity`, `experts` and `evaluate reviewers`, and the options that choose how pairs are scored."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from collegium.answers.reviewers.affinity import METHODS, AffinitySettings, Weights
from collegium.cli import options
from collegium.cli.evaluate import evaluate
from collegium.cli.output import say, show
from collegium.cli.reviewers import views
from collegium.cli.reviewers.conflicts import chosen_policy, policy_options


def affinity_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets these as one argument, `scoring`."""
    defaults = ", ".join(f"{name}={weight}" for name, weight in vars(Weights()).items())

    @click.option("--method", help=f"One of {', '.join(METHODS)}. By default hybrid, and tpms for ardc.")
    @click.option("--weight", multiple=True, metavar="NAME=W", help=f"Changes one of {defaults}.")
    @click.option("--encoder", metavar="MODEL", help="A Hugging Face model's name or folder.")
    @wraps(command)
    def gathered(method: str | None, weight: Sequence[str], encoder: str | None, **given: Any) -> None:
        command(scoring=AffinitySettings(method, Weights.parse(weight), encoder), **given)

    return gathered


@click.command()
@click.option(
    "--submissions", type=options.FILE_OR_FOLDER, required=True, help="JSON of notes by id, or a folder."
)
@click.option("--archives", type=options.FOLDER, required=True, help="A .jsonl file of papers per reviewer.")
@affinity_options
@options.out(required=True)
def affinity(submissions: Path, archives: Path, scoring: AffinitySettings, out: Path) -> None:
    """Score submissions against reviewers, from OpenReview's layout. Needs no graph."""
    from collegium.service.export import results
    from collegium.service.reviewers.affinity import affinity_of_files

    scores = affinity_of_files(options.workspace(), submissions, archives, scoring)
    results.export_scores(out, scores)
    papers, reviewers = scores.values.shape
    done = f"Wrote the scores of {papers:,} papers by {reviewers:,} reviewers to {out}"
    show({"papers": papers, "reviewers": reviewers, "out": str(out)}, lambda _: say(done))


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


COMMANDS = [affinity, experts]
