"""`journals` and `evaluate journals`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from collegium.answers.journals.advice import JournalAdvice
from collegium.cli import options
from collegium.cli.evaluate import evaluate
from collegium.cli.journals import views
from collegium.cli.output import say, show
from collegium.notices import warn
from collegium.tables.venue_figures import FIGURE_FILTERS


def _figure_filters(command: options.F) -> options.F:
    for _, filter in reversed(FIGURE_FILTERS):
        flag, metavar = f"--{filter.name.replace('_', '-')}", "N" if filter.type is float else None
        option = click.option(flag, is_flag=filter.type is bool, metavar=metavar, help=f"{filter.label.en}.")
        command = option(command)
    return command


@click.command()
@click.option("--title", help="The manuscript's title.")
@click.option("--abstract", help="Its abstract.")
@click.option("--keyword", "keywords", multiple=True, help="Each of its keywords.")
@click.option("--author", "authors", multiple=True, help="Each of its authors.")
@click.option("--reference", "references", multiple=True, help="Each work that it cites: a DOI, or as cited.")
@click.option("--manuscript", type=options.FILE, help="Read it from text, Markdown, PDF, Word or LaTeX.")
@click.option("--batch", type=options.FILE, help="A papers table of manuscripts.")
@click.option("--conference", help="Take this conference's submissions, and store the answers.")
@click.option("--submission", help="Take only this one of them.")
@_figure_filters
@click.option("--quartile", metavar="Q", help="This quartile or a better one.")
@click.option("--ccf", metavar="RANK", help="This CCF rank or a better one.")
@click.option("--core", metavar="RANK", help="This CORE rank or a better one. With --ccf, either will do.")
@click.option(
    "--list",
    "lists",
    multiple=True,
    metavar="LIST[:GRADE]",
    help="Each list that it must be on, at this grade or better: JCR:Q1, CAS:2, 'CAS Top', 'CSSCI|CSCD'.",
)
@click.option("--max-fee", metavar="N", help="The highest fee for publishing.")
@click.option("--currency", default="USD", help="Of that fee.")
@click.option("--language", help="One that the venue takes manuscripts in.")
@click.option("--type", help="Such as journal or conference.")
@click.option("--exclude", multiple=True, metavar="VENUE", help="Each venue to leave out.")
@click.option("--keep-unknown", is_flag=True, help="Keep the venues that a filter has no data for.")
@click.option("--full", is_flag=True, help="With --json, an object with the ladder and the filters' counts.")
@options.top
@options.method("ranker")
@options.encoding
def journals(
    manuscript: Path | None,
    batch: Path | None,
    conference: str | None,
    submission: str | None,
    full: bool,
    top: int,
    method: str,
    encoding: str,
    **more: Any,
) -> None:
    """Which journal suits this manuscript?

    A score is the probability that a paper like this one appears in the venue, and not the chance of
    acceptance. The methods are ranker, id3, jane and linear.
    """
    typed = {name: more.pop(name) for name in ("title", "abstract", "keywords", "authors", "references")}
    typed = {name: _as_cell(name, value) for name, value in typed.items() if value}
    title = None if manuscript else typed.get("title", typed.get("abstract"))
    options.require_one(title=title, manuscript=manuscript, batch=batch, conference=conference)
    if typed and (batch or conference):
        raise click.UsageError("With --batch or --conference, each manuscript's details come from its row.")
    if submission and not conference:
        raise click.UsageError("--submission needs --conference.")
    from collegium.answers.journals.filters import VenueFilters
    from collegium.service.data import batches
    from collegium.service.journals import ask as service
    from collegium.tables.records import Manuscript

    asked: dict[str, Any] = {"top": top, "method": method}
    asked["filters"] = VenueFilters.parse(more | {name: list(more[name]) for name in ("exclude", "lists")})
    source = click.get_current_context().get_parameter_source("top")
    for_people = partial(views.advice, even_weak=source is not click.core.ParameterSource.DEFAULT)
    if conference is not None:
        found = service.advise_submissions(options.answering("journals"), conference, submission, **asked)
        _show_batch(list(found), list(found.values()), for_people)
    elif batch:
        manuscripts = batches.read_batch(batch, Manuscript, encoding)
        keys = [row.id or str(number) for number, row in enumerate(manuscripts, 1)]
        _show_batch(keys, service.advise(options.answering("journals"), manuscripts, **asked), for_people)
    else:
        if manuscript:
            one = batches.read_manuscript(manuscript, encoding, **typed)
        else:
            one = Manuscript.typed(**typed)
        if manuscript and not options.wants_json():
            views.manuscript(one)
        (advice,) = service.advise(options.answering("journals"), [one], **asked)
        if options.wants_json() and not full:
            for remark in views.remarks(advice):
                warn(remark)
        show(advice if full else advice.matches, lambda _: for_people(advice))


def _as_cell(name: str, value: Any) -> Any:
    """A reference can hold a semicolon, and a list of people or keywords can be split by it."""
    return value if isinstance(value, str) else list(value) if name == "references" else "; ".join(value)


def _show_batch(
    keys: Sequence[str], found: Sequence[JournalAdvice], for_people: Callable[[JournalAdvice], None]
) -> None:
    def all_for_people(_: object) -> None:
        for key, advice in zip(keys, found, strict=True):
            say(key, bold=True)
            for_people(advice)

    show([{"id": key, **vars(advice)} for key, advice in zip(keys, found, strict=True)], all_for_people)


@evaluate.command("journals")
@click.option(
    "--from-year", type=int, help="Ask about the papers from this year on. By default the latest tenth."
)
@click.option("--papers", default=2_000, metavar="N", help="Ask about at most this many.")
def evaluate_journals(from_year: int | None, papers: int) -> None:
    """Learn from the earlier papers, and ask where the later ones appeared."""
    from collegium.service.journals.evaluate import evaluate as measure

    show(measure(options.workspace(), from_year=from_year, most=papers), views.evaluation)
