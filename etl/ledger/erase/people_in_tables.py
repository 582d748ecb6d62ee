"""Find where the ledger's rows name people, and which author the graph takes each of them for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from collegium.etl.ledger.entries import Rows, stored_rows
from collegium.etl.ledger.erase.marks import NOWHERE
from collegium.etl.ledger.erase.people_in_cells import COLUMNS, mentions_in
from collegium.etl.pools.roster import Member, Roster
from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.authors.plan import stored_mentions
from collegium.etl.resolve.authors.spellings import likeness, spelling
from collegium.etl.resolve.papers.best_values import pair_up
from collegium.etl.resolve.papers.plan import PaperPlanner
from collegium.graph.client import Graph, GraphRow
from collegium.tables.declarations import LEDGER_TABLES, Holds
from collegium.tables.pools import PoolRow
from collegium.tables.records import Output, Record

NAMING_PEOPLE = [
    name for name, table in LEDGER_TABLES.items() if table.record in COLUMNS and name != "papers"
]


@dataclass(eq=False)
class Appearance:
    """One person in one row of a table."""

    rows: Rows
    record: Record
    holds: Holds
    mention: Mention
    authors: set[str]
    settled: bool = False  # the chair has said who it is
    member: Member | None = None  # whom a pool takes the row for

    @property
    def listing(self) -> object:
        """What all rows of one reviewer share."""
        return self.member or (self.rows.conference, self.record.key)

    @property
    def own(self) -> Mention:
        """The mention with only the key that includes its conference, as ids repeat between conferences."""
        return replace(self.mention, work=replace(self.mention.work, keys=self.mention.work.keys[:1]))


def appearances(graph: Graph) -> list[Appearance]:
    ties = defaultdict(list)
    for tie in graph.read("ledger/erase/ties"):
        ties[tie["kind"], tie["conference"], tie["key"]].append(tie)
    found = []
    for rows in stored_rows(graph, NAMING_PEOPLE):
        conference = rows.conference if LEDGER_TABLES[rows.kind].of_conference else None
        for record in rows.records:
            row = rows.kind, conference, record.key
            row = ("labs", None, record.lab) if isinstance(record, Output) else row
            for column, holds in COLUMNS[type(record)].items():
                mentions = mentions_in(record, column, conference)
                cell = [Appearance(rows, record, holds, mention, set()) for mention in mentions]
                for tie in ties[row] if holds is not Holds.ENTRIES else ():
                    if len(fitting := cell if holds is Holds.PERSON else _fitting(cell, tie)) == 1:
                        fitting[0].authors.add(tie["author"])
                        fitting[0].settled |= tie["settled"]
                found += cell
    _find_members(graph, found)
    return found


def _find_members(graph: Graph, people: list[Appearance]) -> None:
    """A pool joins rows that have different keys, such as a name alone and that name with an address."""
    pools = {row["id"]: row["pool"] for row in graph.read("ledger/erase/pools")}
    rosters: dict[str, Roster] = defaultdict(Roster)
    in_pools = (person for person in people if person.rows.load in pools)
    for person in sorted(in_pools, key=lambda person: person.rows.turns[0]):
        if person.holds is Holds.PERSON and isinstance(person.record, PoolRow):
            person.member = rosters[pools[person.rows.load]].add(person.record)


def mentions_of(graph: Graph, authors: Sequence[GraphRow]) -> list[Mention]:
    """A mention for each author's node, and their mentions on papers."""
    return [*map(as_mention, authors), *stored_mentions(graph, authors)]


def as_mention(author: GraphRow) -> Mention:
    own_id = None if author["id"].startswith(("name:", "orcid:", "submitter:")) else author["id"]
    return Mention(NOWHERE, 1, author["name"], own_id, author["orcid"], author["email"])


def as_recorded(graph: Graph, mentions: Iterable[Mention]) -> Iterator[Mention]:
    """Give mentions on papers as each record of those papers spells them."""
    by_paper = {current.work.id: current for current in mentions if current.work.id}
    for version in PaperPlanner(graph, by_paper).versions.values():
        if current := by_paper.get(version.node or ""):
            names = [person.name for person in version.paper.authors]
            found = pair_up(list(current.work.names), names).get(current.position - 1)
            recorded = mentions_in(version.paper, "authors")
            yield from (mention for mention in recorded if mention.position - 1 == found)


def _fitting(cell: list[Appearance], tie: GraphRow) -> list[Appearance]:
    names = {*map(spelling, tie["names"])}
    by_id = [person for person in cell if tie["author"] in (person.mention.given_id, person.mention.name)]
    by_name = (person for person in cell if person.mention.name == tie["names"][0])
    alike = (person for person in cell if any(likeness(person.mention.spelling, name) for name in names))
    return by_id or [*by_name] or [*alike]
