"""Keep a pool's rows in the ledger, and read them back. Call what writes in one transaction."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from collegium.answers.reviewers.pools import PoolChange
from collegium.etl.ledger import entries
from collegium.etl.pools.roster import Roster
from collegium.graph.client import Graph, GraphRow
from collegium.reports.loads import LoadReport
from collegium.tables.declarations import POOL
from collegium.tables.pools import PoolRow
from collegium.tables.records import Reviewer

SUBJECTS_LISTED = 20
# Beside a manuscript a bare `id` is not read, so a member's is exported under this header.
_MEMBER_ID = "reviewer_id"
EXPORTED = [_MEMBER_ID, *(name for name in PoolRow.model_fields if name not in ("id", "member"))]


def enter_edit(graph: Graph, pool: str, action: str, rows: Sequence[PoolRow]) -> str:
    entries.begin(graph, edit := secrets.token_hex(4), [], None, action)
    _keep(graph, edit, pool, rows, {}, 0)
    return edit


def enter_load(
    graph: Graph, pool: str, report: LoadReport, files: list[str], rows: Sequence[PoolRow]
) -> None:
    assert report.id
    entries.begin(graph, report.id, files, None)
    _keep(graph, report.id, pool, rows, report.loaded, len(report.rejected))


def counts(rows: Sequence[PoolRow]) -> dict[str, int]:
    people = Roster()
    for row in rows:
        people.add(row)
    found = {
        "members": sum(member.listed for member in people.members.values()),
        "invitations": sum(row.is_invitation for row in rows),
        "do not invite": sum(member.barred for member in people.members.values()),
    }
    return {name: count for name, count in found.items() if count}


def _keep(
    graph: Graph, entry: str, pool: str, rows: Sequence[PoolRow], loaded: Mapping[str, int], rejected: int
) -> None:
    graph.write("pools/assign_entry", id=entry, pool=pool)
    entries.keep_rows(graph, entries.Rows(entry, POOL.name, None, list(rows)))
    entries.finish(graph, entry, loaded, rejected)


def read_roster(graph: Graph, pool: str) -> Roster:
    roster = Roster()
    for entry in graph.read("pools/rows", pool=pool):
        for row in entries.from_parts(entry["parts"]):
            roster.add(PoolRow.stored(row), by_hand=entry["edit"])
    return roster


def changes(graph: Graph, pool: str, last: int, entry: str | None = None) -> list[PoolChange]:
    """List the `last` loads and edits, the newest first, or the one with this id."""
    found = []
    for row in graph.read("pools/changes", pool=pool, last=last, id=entry):
        names = (line["name"] for line in entries.from_parts(row.pop("parts")))
        found.append(PoolChange(subjects=[*islice(row.pop("files") or names, SUBJECTS_LISTED)], **row))
    return found


def exported_rows(roster: Roster) -> Iterator[GraphRow]:
    """One table that loads back as this pool: a row for each person, and one for each invitation."""
    for member in roster.members.values():
        person = {name: member.cells.get(name) for name in Reviewer.model_fields} | {"id": None}
        known = {_MEMBER_ID: member.cells.get("id")}
        yield known | person | {"do_not_invite": member.barred, "listed": member.listed, "note": member.note}
        for invitation in member.asked.values():
            told = {name: value for name, value in vars(invitation).items() if name not in ("member", "name")}
            yield known | {name: person[name] for name in ("name", "email", "affiliation")} | told
