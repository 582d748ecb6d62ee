"""`links`, `conflicts` and `cycles`, and the options that choose a policy."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.answers.reviewers.committee import Link, UnmatchedAffiliation
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest, Cycle, Waiver
from collegium.answers.reviewers.policy import Policy
from collegium.cli import options
from collegium.cli.output import deliver, say, table
from collegium.cli.reviewers import views

if TYPE_CHECKING:
    from collegium.service.workspace import Workspace


def policy_options(command: options.F) -> options.F:
    """The command hands their values on to `chosen_policy`."""
    presets = "default, openreview, neurips, nsf, acm-tops"
    for option in (
        click.option(
            "--recent-years", type=int, metavar="N", help="Look back N years, whatever the policy says."
        ),
        click.option(
            "--conflict-rule", multiple=True, metavar="R", help="Add a rule, by name or as a .cypher file."
        ),
        click.option("--policy", metavar="P", help=f"A TOML file, or one of {presets}."),
    ):
        command = option(command)
    return command


def chosen_policy(
    workspace: "Workspace",
    conference: str | None,
    policy: str | None,
    conflict_rule: Sequence[str],
    recent_years: int | None,
) -> Policy | None:
    from collegium.service.reviewers.committee import policies

    if not (policy or conflict_rule) and recent_years is None:
        return None
    click.get_current_context().with_resource(policies.installing(workspace))
    if conference and not policy:
        chosen = policies.amended(workspace, conference, conflict_rule)
    else:
        chosen = policies.read_policy(workspace, policy, conflict_rule, conference)
    if recent_years is None:
        return chosen
    return replace(chosen, coauthor_years=recent_years, institution_years=recent_years)


@click.command()
@click.argument("name")
@click.option("--settle", type=options.FILE, help="The file of --out, with author_id and same_as corrected.")
@click.option("--unmatched", is_flag=True, help="List the affiliations that match no known institution.")
@options.encoding
@options.out()
def links(name: str, settle: Path | None, unmatched: bool, encoding: str, out: Path | None) -> None:
    """Which author is each reviewer? List what is in doubt, or settle it."""
    from collegium.service.reviewers.committee import affiliations
    from collegium.service.reviewers.committee import links as service

    def view(found: Sequence[Link]) -> None:
        if doubts := [link for link in found if not link.is_settled]:
            table(["Reviewer", "Status", "Candidates"], map(views.doubt, doubts))
        say(summary)

    workspace = options.workspace()
    found = service.settle_from_file(workspace, name, settle, encoding) if settle else []
    if unmatched:
        stated = affiliations.unmatched_affiliations(workspace, name)
        deliver(stated, UnmatchedAffiliation, out, views.unmatched)
        return
    found = found or service.links(workspace, name)
    summary = f"{sum(link.is_settled for link in found):,} of {len(found):,} reviewers are settled."
    deliver(found, Link, out, view, summary)


@click.command()
@click.argument("name")
@policy_options
@options.pairs("--undeclare", "Take a declared one back.")
@options.pairs("--waive", "Clear this pair's conflicts as false.")
@click.option("--reason", metavar="TEXT", help="Why they are waived.")
@options.pairs("--unwaive", "Take a waiver back.")
@click.option("--waivers", "list_waivers", is_flag=True, help="List the waivers in place of the conflicts.")
@options.out()
def conflicts(
    name: str,
    undeclare: Sequence[tuple[str, str]],
    waive: Sequence[tuple[str, str]],
    reason: str | None,
    unwaive: Sequence[tuple[str, str]],
    list_waivers: bool,
    policy: str | None,
    conflict_rule: Sequence[str],
    recent_years: int | None,
    out: Path | None,
) -> None:
    """Find and store the conflicts of interest at a conference. A policy that is given stays in force."""
    from collegium.service.reviewers.committee import conflicts as service
    from collegium.service.reviewers.committee import declaring, waivers

    def view(found: Sequence[ConflictOfInterest]) -> None:
        is_a_change = undeclare or waive or unwaive  # whose outcome the whole list would bury
        if not is_a_change:
            views.conflicts(found)
        if waived:
            _show_waivers(waived)
        if is_a_change:
            say(summary)

    if reason is not None and not waive:
        raise click.UsageError("--reason goes with --waive.")
    workspace = options.workspace()
    chosen = chosen_policy(workspace, name, policy, conflict_rule, recent_years)
    for pair in undeclare:
        declaring.undeclare(workspace, name, *pair)
    if unwaive:
        waivers.unwaive(workspace, name, unwaive)
    if waive:
        waivers.waive(workspace, name, waive, reason or "")
    found = service.conflicts(workspace, name, chosen)
    waived = waivers.list_waivers(workspace, name)
    if list_waivers:
        deliver(waived, Waiver, out, _show_waivers)
        return
    summary = f"Pairs in conflict: {len({conflict.pair for conflict in found}):,}."
    summary += f" Waived: {len(waived):,}." * bool(waived)
    deliver(found, ConflictOfInterest, out, view, summary)


def _show_waivers(waived: Sequence[Waiver]) -> None:
    def row(waiver: Waiver) -> list[object]:
        reviewer, why = (
            f"{waiver.reviewer_name} ({waiver.reviewer})",
            [waiver.reason, f"{waiver.by}, {waiver.made}"],
        )
        return [waiver.paper, reviewer, waiver.cleared, why, waiver.remaining]

    table(["Paper", "Reviewer", "Waived", "Why", "Still in conflict"], map(row, waived))


@click.command()
@click.argument("name")
@options.run
@options.out()
def cycles(name: str, run: int | None, out: Path | None) -> None:
    """List reviewers who bid for, or were given, each other's submissions."""
    from collegium.service.reviewers.committee import conflicts as service

    def view(found: Sequence[Cycle]) -> None:
        for line in [*map(str, found)] or ["There are no reciprocal bids and no two-person review cycles."]:
            say(line)

    deliver(service.cycles(options.workspace(), name, run), Cycle, out, view)
