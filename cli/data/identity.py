"""The commands that find, merge, split and erase papers and people."""

from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

import click

from collegium.cli import options
from collegium.cli.output import BUILD_NEXT, deliver, say, show, table
from collegium.errors import NotFoundError
from collegium.notices import some
from collegium.reports.identity import Decision, Doubt, Entity, Erased

DOUBTS_SHOWN = 15
NAMESAKES_SHOWN = 3  # with their papers
kind = click.option("--kind", type=click.Choice(["paper", "author"]), help="Only these.")
any_kind = click.option("--kind", type=click.Choice(["paper", "author", "venue"]), help="Only these.")


@click.command()
@click.argument("key")
def lookup(key: str) -> None:
    """Find a paper, author, institution or venue by any id that it has had, or all but a paper by name."""
    from collegium.service.data import identity

    def view(found: Sequence[Entity]) -> None:
        _entities(found)
        authors = [entity for entity in found if entity.papers]
        if len(authors) > NAMESAKES_SHOWN:
            return say("Look up an author's id to see the titles of their papers.")
        for author in authors:
            say(f"The papers of {author.id}:")
            papers = identity.papers_of(workspace, author)
            table(["Id", "Year", "Title", "Venue"], map(astuple, papers))
        return None

    workspace = options.workspace()
    if not (found := identity.look_up(workspace, key)):
        raise NotFoundError(f"Nothing in the graph is known as {key!r}.")
    show(found, view)


@click.command()
@kind
@options.out()
def doubts(kind: str | None, out: Path | None) -> None:
    """List the papers and authors that may be wrongly apart or wrongly one, the weightiest first."""
    from collegium.service.data import identity

    def view(found: Sequence[Doubt]) -> None:
        if not found:
            return say("Nothing is in doubt.")
        table(["Kind", "This", "And", "Now", "Same", "Why in doubt"], map(_doubt, found[:DOUBTS_SHOWN]))
        if len(found) > DOUBTS_SHOWN:
            say(f"And {len(found) - DOUBTS_SHOWN:,} more; --out or --json gives all.")
        say("Settle two that are apart with `collegium merge ID ID` or `collegium split ID ID`.")
        return say(
            "Settle one that is merged with `collegium confirm ID PAPER...` or `split ID --off PAPER`."
        )

    deliver(identity.doubts(options.workspace(), kind), Doubt, out, view)


@click.command()
@click.argument("ids", nargs=-1, required=True)
@any_kind
def merge(ids: tuple[str, ...], kind: str | None) -> None:
    """Make two or more papers, authors or venues one. Later loads respect that."""
    from collegium.service.data import identity

    show(identity.merge(options.workspace(), ids, kind=kind), lambda entity: _decided([entity]))


@click.command()
@click.argument("ids", nargs=-1, required=True)
@click.option(
    "--off",
    multiple=True,
    metavar="ID",
    help="An author's paper, a paper's other id, or a venue's name, ISSN or catalogue.",
)
@any_kind
def split(ids: tuple[str, ...], off: tuple[str, ...], kind: str | None) -> None:
    """Split an author, paper or venue in two with --off, or keep several apart. Later loads respect that."""
    from collegium.service.data import identity

    if bool(off) != (len(ids) == 1):
        raise click.UsageError("Give one id with --off, or several ids without it.")
    workspace = options.workspace()
    if off:
        show(identity.split(workspace, ids[0], off, kind=kind), _decided)
    else:
        show(identity.keep_apart(workspace, ids, kind=kind), _decided)


@click.command()
@click.argument("author")
@click.argument("papers", nargs=-1, required=True)
def confirm(author: str, papers: tuple[str, ...]) -> None:
    """Say that the papers of a doubtful merge are this author's. Later loads respect that."""
    from collegium.service.data import identity

    show(identity.confirm(options.workspace(), author, papers), lambda entity: _decided([entity]))


@click.command()
@click.option("--undo", type=int, metavar="N", help="Take this one back.")
def decisions(undo: int | None) -> None:
    """List your merges and splits."""
    from collegium.service.data import identity

    def view(found: Sequence[Decision]) -> None:
        if found:
            table(["No.", "Kind", "Decision", "About", "Made"], map(_decision, found))
        if undo is not None:
            say(f"Took back decision {undo}. {BUILD_NEXT}")
        elif not found:
            say("Nothing has been merged, split or confirmed.")

    workspace = options.workspace()
    if undo is not None:
        identity.withdraw(workspace, undo)
    show(identity.decisions(workspace), view)


@click.command()
@click.argument("people", nargs=-1, required=True)
def erase(people: tuple[str, ...]) -> None:
    """Remove people for good, by id, ORCID, address or name, and keep them out of later loads."""
    from collegium.service.data.erase import erasure

    def view(erased: Erased) -> None:
        say(f"People erased: {erased.people:,}. Papers that no longer name them: {erased.papers:,}.")
        if erased.rebuilt:
            say(f"Built again without them: {', '.join(erased.rebuilt)}.")
        say("Earlier backups still hold them. Make a new one with `collegium backup`, and delete those.")

    show(erasure.erase(options.workspace(), people), view)


def _doubt(doubt: Doubt) -> list[object]:
    this = [doubt.name, f"on {some(doubt.papers)}" if doubt.merged else doubt.id]
    same = f"{doubt.probability:.0%}" if doubt.probability else ""
    now = "merged" if doubt.merged else "apart"
    return [doubt.kind, this, [doubt.other_name, doubt.other_id], now, same, doubt.reason]


def _decision(decision: Decision) -> list[object]:
    names = [*dict.fromkeys(subject.name for subject in decision.subjects if subject.name)]
    return [decision.number, decision.kind, decision.summary, names, decision.made]


def _decided(found: Sequence[Entity]) -> None:
    _entities(found)
    say(f"The decision is stored, and `collegium decisions` can take it back. {BUILD_NEXT}")


def _entities(found: Sequence[Entity]) -> None:
    def row(entity: Entity) -> list[object]:
        return [
            entity.label,
            entity.id,
            entity.name,
            entity.other_ids + entity.namings,
            some(entity.papers),
            entity.loads,
        ]

    table(["Kind", "Id", "Name", "Also known as", "Papers", "Loads"], map(row, found))
