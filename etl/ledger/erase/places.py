"""Where the ledger names people, and which author the graph takes each of them for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from collegium.etl.ledger.erase.columns import COLUMNS, mentions_in
from collegium.etl.ledger.erase.erased_people import NOWHERE, ids_of
from collegium.etl.ledger.loads import Rows, stored_rows
from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.authors.spellings import likeness, spelling
from collegium.etl.resolve.papers.best_values import pair_up
from collegium.etl.resolve.papers.plan import Revision
from collegium.etl.write.authors import stored_mentions
from collegium.graph.client import Graph, Row
from collegium.tables.declarations import TABLES, Holds
from collegium.tables.records import Output, Record

NAMING_PEOPLE = [name for name, table in TABLES.items() if table.record in COLUMNS and name != "papers"]


@dataclass(eq=False)
class Place:
    """One person in one row of a table."""

    rows: Rows
    record: Record
    holds: Holds
    mention: Mention
    authors: set[str]
    settled: bool = False  # the chair has said who it is

    @property
    def own(self) -> Mention:
        """The mention by the key of its conference alone, as the ids of rows repeat between conferences."""
        return replace(self.mention, work=replace(self.mention.work, keys=self.mention.work.keys[:1]))


def places_in_tables(graph: Graph) -> list[Place]:
    ties = defaultdict(list)
    for tie in graph.read("ledger/erase/ties"):
        ties[tie["kind"], tie["conference"], tie["key"]].append(tie)
    places = []
    for rows in stored_rows(graph, NAMING_PEOPLE):
        conference = rows.conference if TABLES[rows.kind].of_conference else None
        for record in rows.records:
            row = (
                ("labs", None, record.lab)
                if isinstance(record, Output)
                else (rows.kind, conference, record.key)
            )
            for column, holds in COLUMNS[type(record)].items():
                cell = [
                    Place(rows, record, holds, each, set())
                    for each in mentions_in(record, column, conference)
                ]
                for tie in ties[row] if holds is not Holds.ENTRIES else ():
                    if len(fitting := cell if holds is Holds.PERSON else _fitting(cell, tie)) == 1:
                        fitting[0].authors.add(tie["author"])
                        fitting[0].settled |= tie["settled"]
                places += cell
    return places


def mentions_of(graph: Graph, authors: Sequence[Row]) -> list[Mention]:
    """What the nodes say, and their places on papers."""
    return [*map(as_mention, authors), *stored_mentions(graph, authors)]


def as_mention(author: Row) -> Mention:
    own_id = None if author["id"].startswith(("name:", "orcid:", "submitter:")) else author["id"]
    return Mention(NOWHERE, 1, author["name"], own_id, author["orcid"], author["email"])


def as_recorded(graph: Graph, places: Iterable[Mention]) -> Iterator[Mention]:
    """Places on papers, as each record of those papers spells them."""
    by_paper = {place.work.id: place for place in places if place.work.id}
    for version in Revision(graph, by_paper).versions.values():
        if place := by_paper.get(version.node or ""):
            names = [person.name for person in version.paper.authors]
            found = pair_up(list(place.work.names), names).get(place.position - 1)
            yield from (each for each in mentions_in(version.paper, "authors") if each.position - 1 == found)


def contacts(mentions: Iterable[Mention]) -> set[str]:
    """Their addresses and ORCIDs."""
    return {key for mention in mentions for source, key in ids_of(mention) if source in ("email", "orcid")}


def _fitting(cell: list[Place], tie: Row) -> list[Place]:
    names = {*map(spelling, tie["names"])}
    return (
        [place for place in cell if tie["author"] in (place.mention.given_id, place.mention.name)]
        or [place for place in cell if place.mention.name == tie["names"][0]]
        or [place for place in cell if any(likeness(place.mention.spelling, name) for name in names)]
    )
