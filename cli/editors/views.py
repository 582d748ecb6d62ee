"""An editor's answers as tables for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from collegium.answers.reviewers.pools import Invitation, PoolMember, ReviewHistory
from collegium.cli import evidence
from collegium.cli.output import listing, say, table
from collegium.notices import some

if TYPE_CHECKING:
    from collegium.answers.reviewers.experts import Expert, ExpertEvaluation, Experts

TIES_SHOWN = 6


def experts(found: "Experts", pool: str | None) -> None:
    if pool is not None:
        _list(f"In the pool {pool}", found.pool, "No member who is free of conflicts fits this manuscript.")
    nobody = "No author who is free of conflicts has written anything like this manuscript."
    _list("Everyone else" * (pool is not None), found.experts, nobody)
    if found.suggested:
        _list("Suggested by the authors", found.suggested, "")
    left_out: list[list[object]] = [[person.name, person.reason] for person in found.left_out]
    if rows := [*_conflicted(found), *left_out]:
        table(["Passed over", "Why"], rows)
    if found.active_since:
        say(f"Only those active since {found.active_since} are listed. --active-since YEAR changes that.")


def _conflicted(found: "Experts") -> Iterator[list[object]]:
    """A row for each person. That the manuscript is their own says all."""
    for _, group in groupby(found.conflicted, attrgetter("reviewer")):
        conflicts = [*group]
        own = [conflict for conflict in conflicts if conflict.rule == "own_paper"]
        yield [conflicts[0].reviewer_name, [conflict.reason for conflict in own or conflicts]]


def _list(title: str, listed: Sequence["Expert"], otherwise: str) -> None:
    if title:
        say(title, bold=True)
    if listed:
        table(["#", "Reviewer", "Score", "Why", "To check"], map(_expert, listed))
    else:
        say(otherwise)


def _expert(expert: "Expert") -> list[object]:
    years = "–".join(dict.fromkeys(str(year) for year in (expert.first_year, expert.last_year) if year))
    place = ", ".join(filter(None, (expert.institution, expert.country)))
    career = ", ".join(filter(None, (expert.seniority, f"papers: {expert.papers}", years)))
    who = [expert.name, place or None, expert.email or expert.orcid, career, expert.member or expert.id]
    why = [*evidence.reasons(expert), f"Papers that it cites: {expert.cited}" if expert.cited else None]
    ties = [f"{'Conflict' if tie.conflict else 'Tie'}: {tie.reason}" for tie in expert.ties]
    if len(ties) > TIES_SHOWN:
        ties[TIES_SHOWN:] = [f"{len(ties) - TIES_SHOWN} more ties, which --out and --json give"]
    checks = [
        expert.invitation and f"For this manuscript: {expert.invitation}",
        expert.history and _history(expert.history),
        "Suggested by the authors" if expert.suggested else None,
        *ties,
        *expert.notes,
        f"Same team: {some([mate.name for mate in expert.teammates], 3)}" if expert.teammates else None,
    ]
    return [expert.rank, [*dict.fromkeys(who)], evidence.score(expert), why, checks]


def _history(history: ReviewHistory) -> str:
    if not history.invitations:
        return "Never invited"
    declined = f"declined {history.declines} of {history.invitations}"
    return (
        f"Open reviews: {history.open_reviews}; last invited {history.last_invited or 'undated'}; {declined}"
    )


def members(found: Sequence[PoolMember]) -> None:
    def row(member: PoolMember) -> list[object]:
        shown = member.authors or member.candidates
        authors = [f"{author.id} ({author.known_by()})" for author in shown]
        who = [*dict.fromkeys([member.name, member.id, member.email, *member.affiliation])]
        notes = ["Do not invite" if member.do_not_invite else None, member.note]
        return [who, [member.link, *authors], _history(member.history), notes]

    table(["Member", "Author", "Invitations", "Note"], map(row, found))


def invitations(found: Sequence[Invitation]) -> None:
    listing(["Member", "Name", "Manuscript", "Round", "Status", "Invited", "Due"], found)


def evaluation(found: "ExpertEvaluation") -> None:
    listing(["Method", "Sought", "Papers", "MRR", "Top 1", "Top 10"], found.figures)
    say(f"The index holds the {found.indexed:,} papers from before {found.from_year}.")
