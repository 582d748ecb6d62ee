"""`experts` and `evaluate reviewers`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.cli import options
from collegium.cli.editors import views
from collegium.cli.evaluate import evaluate
from collegium.cli.journals import views as journal_views
from collegium.cli.output import say, show
from collegium.cli.reviewers.affinity import affinity_options
from collegium.cli.reviewers.conflicts import chosen_policy, policy_options


@click.command()
@click.option("--title", help="The manuscript's title.")
@click.option("--abstract", help="Its abstract.")
@click.option(
    "--author", multiple=True, help='Each of its authors, as "Name <e-mail> (Affiliation)" or in part.'
)
@click.option(
    "--manuscript",
    type=options.FILE,
    help="Read it from PDF, Word, LaTeX, text, or a papers table of one row.",
)
@click.option("--id", "key", help="The journal's number for it, to show who has been invited.")
@click.option("--pool", metavar="NAME", help="List this pool's best members first, with their invitations.")
@click.option("--exclude", multiple=True, metavar="WHO", help="Each person to leave out.")
@click.option("--suggested", multiple=True, metavar="WHO", help="Each reviewer whom the authors suggest.")
@click.option("--opposed", multiple=True, metavar="WHO", help="Each reviewer whom the authors oppose.")
@click.option(
    "--active-since",
    type=int,
    metavar="YEAR",
    help="With a paper since then, or 0 for anyone. By default in the graph's last four years.",
)
@click.option("--country", "countries", multiple=True, help="Each country to take reviewers from.")
@click.option("--exclude-country", "exclude_countries", multiple=True, help="Each country to take none from.")
@click.option("--seniority", help="senior or junior.")
@click.option("--allow-teams", is_flag=True, help="List close colleagues each in their own place.")
@click.option("--year", type=int, help="Judge conflicts as of this year. By default the present.")
@options.top
@options.out("Write the short list to this CSV file.")
@policy_options
@affinity_options
@options.encoding
def experts(
    title: str | None,
    abstract: str | None,
    author: Sequence[str],
    manuscript: Path | None,
    key: str | None,
    year: int | None,
    top: int,
    out: Path | None,
    scoring: AffinitySettings,
    encoding: str,
    policy: str | None,
    conflict_rule: Sequence[str],
    recent_years: int | None,
    **wanted: Any,
) -> None:
    """For an editor: the best unconflicted reviewers of one manuscript, in a pool and among all authors.

    WHO is an author's or a member's id, an ORCID, an address, or "Name <e-mail> (Affiliation)" or a part.
    """
    options.require_one(title=None if manuscript else title or abstract, manuscript=manuscript)
    from collegium.answers.reviewers.experts import ExpertSearch
    from collegium.service.data import batches
    from collegium.service.export import short_lists
    from collegium.service.reviewers import ask as service
    from collegium.tables.records import Manuscript

    search = ExpertSearch(**wanted)
    given = {"id": key, "title": title, "abstract": abstract, "authors": "; ".join(author)}
    typed = {name: value for name, value in given.items() if value}
    asked = (
        batches.read_manuscript(manuscript, encoding, **typed) if manuscript else Manuscript.typed(**typed)
    )
    if manuscript and not options.wants_json():
        journal_views.manuscript(asked)
    workspace = options.answering("experts")
    chosen = chosen_policy(workspace, None, policy, conflict_rule, recent_years)
    found = service.recommend(
        workspace, asked, top=top, year=year, policy=chosen, affinity=scoring, search=search
    )
    if out:
        written = f"Wrote {short_lists.export_short_list(out, found):,} rows to {out}."
        show(found, lambda _: say(written))
    else:
        show(found, lambda _: views.experts(found, search.pool))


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
