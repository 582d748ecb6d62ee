"""`pool`: a journal's reviewers, its invitations and its do-not-invite list."""

from pathlib import Path
from typing import Any

import click

from collegium.answers.reviewers.pools import Invitation
from collegium.cli import options
from collegium.cli.editors import views
from collegium.cli.output import deliver, listing, say, show


@click.group()
def pool() -> None:
    """Keep a journal's pool of reviewers. `load --pool NAME` fills one, and `undo` takes a change back.

    WHO is an author's or a member's id, an ORCID, an address, or "Name <e-mail> (Affiliation)" or a part.
    """


@pool.command("list")
def list_() -> None:
    """List the pools."""
    from collegium.service.editors import pools

    columns = ["Pool", "Members", "Invitations", "Open", "Do not invite"]
    show(pools.list_pools(options.workspace()), lambda found: listing(columns, found))


@pool.command()
@click.argument("name")
def create(name: str) -> None:
    """Start a pool without a file."""
    from collegium.service.editors import editing

    show(editing.create(options.workspace(), name), lambda made: say(f"The pool {made.name} is ready."))


@pool.command()
@click.argument("name")
@options.out()
def members(name: str, out: Path | None) -> None:
    """List the members and those not to invite, with the authors whom they are."""
    from collegium.service.editors import pool_files, pools

    found = pools.members(options.workspace(), name)
    if out:
        pool_files.export_members(out, found)
    show(found, (lambda _: say(f"Wrote {len(found):,} rows to {out}.")) if out else views.members)


@pool.command()
@click.argument("name")
@click.argument("who")
@click.option("--author", metavar="ID", help="The author whom they are, or `nobody`.")
def add(name: str, who: str, author: str | None) -> None:
    """Add a member, or say which author a member is."""
    from collegium.service.editors import editing

    show(editing.add_member(options.workspace(), name, who, author), lambda one: views.members([one]))


@pool.command()
@click.argument("name")
@click.argument("manuscript")
@click.argument("reviewers", metavar="WHO...", nargs=-1, required=True)
@click.option("--status", default="invited", help="Or accepted, completed, declined, unanswered, cancelled.")
@click.option("--date", "day", metavar="DAY", help="Of the invitation, as 2024-03-09. By default today.")
@click.option("--due", metavar="DAY", help="When the review is due.")
@click.option("--round", type=int, metavar="N", help="By default their latest on this manuscript.")
def invite(name: str, manuscript: str, reviewers: tuple[str, ...], **how: Any) -> None:
    """Record invitations for the MANUSCRIPT with this number, or what came of them. Nothing is sent."""
    from collegium.service.editors import editing

    show(editing.invite(options.workspace(), name, manuscript, reviewers, **how), views.invitations)


@pool.command()
@click.argument("name")
@click.option("--manuscript", metavar="ID", help="Only those for this one.")
@options.out()
def invitations(name: str, manuscript: str | None, out: Path | None) -> None:
    """List the invitations, the latest first."""
    from collegium.service.editors import pools

    deliver(pools.invitations(options.workspace(), name, manuscript), Invitation, out, views.invitations)


@pool.command("do-not-invite")
@click.argument("name")
@click.argument("who")
@click.option("--reason", help="Why. It is shown where they are left out.")
@click.option("--lift", is_flag=True, help="Take them off the list.")
def do_not_invite(name: str, who: str, reason: str | None, lift: bool) -> None:
    """Keep someone out of every search with this pool."""
    from collegium.service.editors import editing

    show(editing.bar(options.workspace(), name, who, reason, lift=lift), lambda one: views.members([one]))


@pool.command()
@click.argument("name")
def history(name: str) -> None:
    """List the last 100 loads and edits, each with its id for `undo`."""
    from collegium.service.editors import pools

    show(
        pools.changes(options.workspace(), name),
        lambda found: listing(["Id", "Made", "Action", "About"], found),
    )
