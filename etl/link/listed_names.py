"""Tie the names on submissions and on labs' lists to the authors whom the evidence shows.

They are weighed afresh, so that the order of loads makes no difference.
"""

from collections.abc import Iterator

from collegium.etl.resolve.authors.members import KnownAuthor, look_up
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.committees.candidates import Candidates, Participant, apart_key
from collegium.etl.resolve.committees.namesakes import Attribution, ListedName, weigh
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, some, warn
from collegium.tables.fields import Person


def link_members(graph: Graph) -> None:
    moved = _link(graph, None)
    if apart := [name.person.name for name, attribution in moved.items() if attribution.apart]:
        warn(Notice("chairing.members_apart", members=some(sorted(set(apart)))))


def link_submitters(graph: Graph, conference: str) -> None:
    _link(graph, conference)


def _link(graph: Graph, conference: str | None) -> dict[ListedName, Attribution]:
    """Return the names that went to another author."""
    labs = [] if conference else graph.ids("link/listed_names/labs")
    if not (rows := graph.read("link/listed_names/names", conference=conference, labs=labs)):
        return {}
    names = list(_listed(graph, rows))
    ids = {key for name in names for key in (name.author, *name.fellows)}
    known = Candidates(graph, conference, [name.person for name in names], also=ids, checked=False)
    attributions = weigh(names, known, conference or "")
    changes = [
        {"tie": row["tie"], **attributions[name]._asdict(), "author": _author(name, attributions[name])}
        for name, row in zip(names, rows, strict=True)
        if attributions[name] != (*name.person.author_ids, row["certain"], row["apart"])
    ]
    graph.write_batches("link/listed_names/retie", changes)
    moved = {
        name: attribution
        for name, attribution in attributions.items()
        if attribution.author not in name.person.author_ids
    }
    graph.write_batches(
        "write/authors/prune", list({key for name in moved for key in name.person.author_ids})
    )
    return moved


def _listed(graph: Graph, rows: list[GraphRow]) -> Iterator[ListedName]:
    """A name that was kept apart begins again from the author whom it alone gives."""
    people = [Participant(**row["participant"]) for row in rows]
    bare = [Person.stored({"name": person.name}) for person in people]
    by_name = look_up(graph, [person for person, row in zip(bare, rows, strict=True) if row["apart"]])
    for row, person, name in zip(rows, people, bare, strict=True):
        author = by_name[name].id if row["apart"] else person.author_ids[0]
        yield ListedName(person, row["team"], row["fellows"], author, row["merged"])


def _author(name: ListedName, attribution: Attribution) -> GraphRow:
    """The node to make, if there is none."""
    row = KnownAuthor(attribution.author, name.person.name).row
    return (
        row | {"keys": sorted(map(apart_key, spelling(name.person.name).keys))} if attribution.apart else row
    )
