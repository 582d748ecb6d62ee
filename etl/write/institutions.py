"""Store institutions. They follow from the tables' rows and the affiliations as given, in any order.

New affiliations only add to the nodes. When it changes what a name stands for, as a table or a new ROR id
can, everything is derived again and the difference is written.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from collegium.etl.resolve.institutions.addresses import Place, places_in
from collegium.etl.resolve.institutions.directory import (
    InstitutionDirectory,
    KnownInstitution,
    claim,
    own_id,
    ror_id,
    row_json,
)
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice
from collegium.tables.records import Institution

Affiliation = tuple[str, bool]  # an affiliation, and whether only its whole counts


def write_institutions(
    graph: Graph, names: Iterable[str | None], *, whole: bool = False
) -> dict[str, list[str]]:
    """Add what is missing, and return the ids of the institutions that each name stands for."""
    affiliations = {(name, whole) for name in names if name}
    if not affiliations:
        return {}
    named = list(_with_parents(_places(affiliations)))
    keys = {key for place in named for key in (place.key, place.bare_key) if key}
    ids = {*map(own_id, keys), *(ror_id(place.ror) for place in named if place.ror)}
    rows = graph.read("write/institutions/called", keys=list(keys), ids=list(ids))
    stored = {node.id: node for node in map(KnownInstitution.stored, rows)}
    if _changes_a_meaning(named, stored):
        directory = _derive(graph, [], affiliations)
        return {name: _resolve(directory, [name], whole) for name, _ in affiliations}
    directory = InstitutionDirectory(map(KnownInstitution.stored, rows))
    directory.identify(named)
    found = {name: _resolve(directory, [name], whole) for name, _ in affiliations}
    _write(graph, directory, stored)
    return found


def write_hierarchy(graph: Graph, institutions: list[Institution]) -> list[str]:
    """Enter the rows of an `institutions` table or of ROR. Return the ids of their nodes and parents."""
    nodes, given = _derive(graph, institutions).nodes, set(map(row_json, institutions))
    listed = [node for node in nodes.values() if not given.isdisjoint(node.listings)]
    return sorted({key for node in listed for key in (node.id, *node.parents)})


def reset_hierarchy(graph: Graph) -> None:
    """Forget all that tables and ROR said."""
    _derive(graph, [], keep_tables=False)


def _changes_a_meaning(named: list[Place], stored: dict[str, KnownInstitution]) -> bool:
    """Whether a ROR id comes with a name that is new for it, and that already stands for something."""
    in_use = {*stored, *(own_id(key) for node in stored.values() for key in node.keys)}
    known = {(node.ror, key) for node in stored.values() for key in node.keys}
    return any(
        (key := claim(place)) and (place.ror, key) not in known and own_id(key) in in_use for place in named
    )


def _derive(
    graph: Graph,
    rows: list[Institution],
    affiliations: Iterable[Affiliation] = (),
    *,
    keep_tables: bool = True,
) -> InstitutionDirectory:
    stored = {node.id: node for node in map(KnownInstitution.stored, graph.stream("write/institutions/all"))}
    if keep_tables:
        listings = (text for node in stored.values() for text in node.listings)
        rows = [*rows, *(Institution.stored(json.loads(listing)) for listing in listings)]
    stated = graph.read("write/institutions/affiliations")
    named = list(_places({*affiliations, *((name, row["whole"]) for row in stated for name in row["names"])}))
    directory = InstitutionDirectory()
    directory.identify([*named, *_places((name, False) for row in rows for name in row.parent)])
    directory.enter(rows)
    for place in named:
        directory.resolve(place)
    _write(graph, directory, stored)
    _follow(graph, directory, stated, stored.keys() - directory.nodes.keys())
    return directory


def _follow(graph: Graph, directory: InstitutionDirectory, stated: list[GraphRow], gone: set[str]) -> None:
    """Point bylines, reviewers and labs at the nodes that their affiliations stand for now."""
    changed, survivors = [], defaultdict[str, set[str]](set)
    for row in stated:
        before, now = row["institutions"], _resolve(directory, row["names"], row["whole"])
        if set(before) != set(now):
            changed += [
                {"element": element, "on": row["on"], "names": row["names"], "institutions": now}
                for element in row["elements"]
            ]
            for key in {*before} - {*now}:
                survivors[key] |= {*now} - {*before} or {*now}
    merged_into = {key: {node.id} for node in directory.nodes.values() for key in gone & node.other_ids}
    moves = [
        {"id": key, "survivors": sorted(merged_into.get(key) or survivors[key]), "gone": key in gone}
        for key in gone | survivors.keys()
    ]
    graph.write_batches("write/institutions/inherit", moves)
    authors = graph.write_batches("write/institutions/repoint", changed)
    graph.write_batches("analytics/derived/affiliations", list({row["id"] for row in authors}))
    graph.write_batches("write/institutions/delete", list(gone))


def _write(graph: Graph, directory: InstitutionDirectory, stored: dict[str, KnownInstitution]) -> None:
    rows = [node.row for key, node in directory.nodes.items() if node != stored.get(key)]
    graph.write_batches("write/institutions/write", rows, doing=Notice("loads.writing_institutions"))
    tied = [row for row in rows if row["parents"] or row["id"] in stored]
    graph.write_batches("write/institutions/parents", tied)


def _resolve(directory: InstitutionDirectory, names: list[str], whole: bool) -> list[str]:
    return list(dict.fromkeys(map(directory.resolve, _places((name, whole) for name in names))))


def _places(affiliations: Iterable[Affiliation]) -> Iterator[Place]:
    return (place for name, whole in affiliations for place in places_in(name, whole=whole))


def _with_parents(places: Iterable[Place]) -> Iterator[Place]:
    for place in places:
        yield place
        yield from _with_parents(place.parents)
