"""Change a journal's pool: load its files, record invitations, keep its do-not-invite list, and undo."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from collegium import limits
from collegium.answers.reviewers.pools import Invitation, Pool, PoolChange, PoolMember
from collegium.errors import InputError, NotFoundError, require_range
from collegium.etl.ledger.entries import load_id
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.pools import ledger
from collegium.etl.pools.days import Days
from collegium.etl.pools.intake import PoolIntake
from collegium.etl.pools.roster import Member, Roster
from collegium.etl.readers.finding import find_sources
from collegium.notices import Notice, some, warn
from collegium.reports.loads import LoadReport
from collegium.runtime.decoding import UTF8
from collegium.service.data.changes import recorded
from collegium.service.data.door import Door, changing
from collegium.service.editors import people, pools, trial
from collegium.service.workspace import Workspace
from collegium.tables.pools import NOBODY, OPEN, PoolRow
from collegium.text import fold

MOST_ROUNDS = 100


@recorded("load pool", "{pool}")
def load(
    workspace: Workspace,
    pool: str,
    paths: Sequence[Path],
    *,
    columns: Sequence[tuple[str, str]] = (),
    encoding: str = UTF8,
    dry_run: bool = False,
    within: Path | None = None,
) -> LoadReport:
    """Bad rows and files are reported, and the rest is loaded. Files are named from `within` on."""
    pool = pools.pool_name(workspace, pool, may_be_new=True)
    sources = find_sources(paths, encoding)
    intake = PoolIntake(sources, columns, within)
    with changing(workspace) as door:
        erasures, roster = Erasures.stored(door.graph), ledger.read_roster(door.graph, pool)
        rows = intake.records(roster, erasures)
        require_range("The number of members", len(roster.members), 0, limits.POOL_MEMBERS)
        report = LoadReport(ledger.counts(rows), 0, intake.rejected, intake.unreadable, dry_run=dry_run)
        if dry_run or not rows:
            return replace(report, tables=intake.previews if dry_run else [])
        report = replace(report, id=load_id(sources, "pool", pool, *intake.choices))
        door.load_pool(pool, report, erasures.redact(intake.files), rows)
    return report


@recorded("create pool", "{pool}")
def create(workspace: Workspace, pool: str) -> Pool:
    """Start a pool without a file. One that is there stays as it is."""
    with changing(workspace) as door:
        pool = pools.pool_name(workspace, pool, may_be_new=True)
        if pool not in pools.pool_names(workspace):
            door.edit_pool(pool, "create pool", [])
    return pools.summary(workspace, pool)


@recorded("add member", "{pool}")
def add_member(workspace: Workspace, pool: str, who: str, author: str | None = None) -> PoolMember:
    """Add someone, or say which `author` a member is: an id, or "nobody"."""
    pool = pools.pool_name(workspace, pool)
    with changing(workspace) as door:
        roster = ledger.read_roster(door.graph, pool)
        said: dict[str, Any] = {"listed": True}
        if author is not None:
            if author != NOBODY and not (found := people.author_called(door.graph, author)):
                raise NotFoundError(Notice("pools.no_author", author=author[:100]))
            said["author_id"] = NOBODY if author == NOBODY else found and found["id"]
        (member,) = _enter(door, pool, "add member", roster, [_person(workspace, roster, who) | said])
    return pools.described(workspace, [member])[0]


@recorded("invite", "{pool}, {manuscript}")
def invite(
    workspace: Workspace,
    pool: str,
    manuscript: str,
    reviewers: Sequence[str],
    *,
    status: str = "invited",
    day: str | None = None,
    due: str | None = None,
    round: int | None = None,
) -> list[Invitation]:
    """Record invitations, or what came of them. Someone from outside joins the pool. No message is sent."""
    pool = pools.pool_name(workspace, pool)
    require_range("The number of people", len(reviewers), 1, limits.NAMED_PEOPLE)
    require_range("The round", 1 if round is None else round, 1, MOST_ROUNDS)
    said = PoolRow.parse({"name": "anyone", "manuscript": manuscript, "status": status})
    if not (said.manuscript and said.status):
        raise InputError(Notice("pools.needs_manuscript"))
    key, (day, due) = fold(said.manuscript), (text and Days().read(text) for text in (day, due))
    with changing(workspace) as door:
        roster, rows = ledger.read_roster(door.graph, pool), []
        for person in (_person(workspace, roster, who) for who in reviewers):
            member = roster.find(PoolRow.stored(person))
            asked = member.asked.items() if member else ()
            earlier = {invitation.round: invitation for (on, *_), invitation in asked if on == key}
            turn = round or max(earlier, default=1)
            anew = turn not in earlier or (said.status == "invited" and earlier[turn].status not in OPEN)
            if anew and said.status in OPEN:
                _require_not_barred(workspace, roster, person, member)
            dates = {"invited": day or (str(date.today()) if anew else None), "due": due}
            rows.append(
                person | dates | {"manuscript": said.manuscript, "round": turn, "status": said.status}
            )
        entered = _enter(door, pool, "invite", roster, rows)
    pairs = zip(entered, rows, strict=True)
    return [replace(member.asked[key, row["round"]], name=member.name) for member, row in pairs]


@recorded("do not invite", "{pool}")
def bar(
    workspace: Workspace, pool: str, who: str, reason: str | None = None, *, lift: bool = False
) -> PoolMember:
    """Put someone on the do-not-invite list, or with `lift` take them off it."""
    pool = pools.pool_name(workspace, pool)
    with changing(workspace) as door:
        roster = ledger.read_roster(door.graph, pool)
        person = _person(workspace, roster, who, by_name=True)
        if lift and not ((member := roster.find(PoolRow.stored(person))) and member.barred):
            raise NotFoundError(Notice("pools.not_barred", who=who[:100]))
        note = PoolRow.parse({"name": "anyone", "note": reason}).note
        row = person | {"do_not_invite": not lift, "listed": False, "note": note}
        (member,) = _enter(door, pool, "invite again" if lift else "do not invite", roster, [row])
    return pools.described(workspace, [member])[0]


@recorded("undo in pool", "{pool}, {change}")
def undo(workspace: Workspace, pool: str, change: str) -> PoolChange:
    pool = pools.pool_name(workspace, pool)
    with changing(workspace) as door:
        if not (found := ledger.changes(door.graph, pool, 1, change)):
            raise NotFoundError(Notice("pools.no_change", pool=pool, change=change[:100]))
        door.undo(change)
    return found[0]


def _enter(door: Door, pool: str, action: str, roster: Roster, said: list[dict[str, Any]]) -> list[Member]:
    erasures = Erasures.stored(door.graph)
    rows = [
        row for row in (erasures.scrub(PoolRow.stored(cells)) for cells in said) if isinstance(row, PoolRow)
    ]
    if len(rows) < len(said):
        raise InputError(Notice("pools.erased"))
    door.edit_pool(pool, action, rows)
    return [roster.add(row, by_hand=True) for row in rows]


def _person(workspace: Workspace, roster: Roster, who: str, *, by_name: bool = False) -> dict[str, Any]:
    """The cells that name someone. Unless `by_name`, a bare name that nobody has is taken for a slip."""
    if len(called := roster.called(who.strip())) > 1:
        ids = some([member.id for member in called])
        raise InputError(Notice("pools.several_members", who=who[:100], ids=ids))
    if called:
        return called[0].identity
    person = people.person_called(workspace.graph, roster, who)
    is_bare = not (person.email or person.orcid or person.author_id or person.affiliation)
    (identity,) = trial.identify(workspace, [person])
    if not identity.authors and (people.is_nameless(person) or (is_bare and not by_name)):
        raise NotFoundError(Notice("pools.who", who=who[:100]))
    cells = {name: value for name, value in dict(person).items() if value}
    if identity.authors and identity.certain:
        # A member can be this author under another spelling and without an address.
        listed = [*roster.members.values()]
        linked = trial.identify(workspace, [member.person for member in listed])
        for member, theirs in zip(listed, linked, strict=True):
            if theirs.certain and {*theirs.ids} & {*identity.ids}:
                return member.identity
    if identity.authors and (person.author_id or people.is_nameless(person)):
        author = identity.authors[0]
        cells |= {
            "name": author.name,
            "author_id": author.id,
            "affiliation": [*filter(None, [author.institution])],
        }
    return cells


def _require_not_barred(
    workspace: Workspace, roster: Roster, person: dict[str, Any], member: Member | None
) -> None:
    if member and member.barred:
        raise InputError(Notice("pools.barred", name=member.name))
    barred = [other for other in roster.members.values() if other.barred]
    ours, *theirs = trial.identify(workspace, [PoolRow.stored(person), *(other.person for other in barred)])
    for other, identity in zip(barred, theirs, strict=True):
        if {*ours.ids} & {author.id for author in (*identity.authors, *identity.possible)}:
            warn(Notice("pools.may_be_barred", name=person["name"], listed=other.name))
