"""Store institutions. They follow from the tables' rows and the affiliations as given, in any order.

New affiliations only add to the nodes. When it changes what a name stands for, as a table or a new ROR id
can, everything is derived again and the difference is written. Where a namesake turns up elsewhere, only the
nodes of that name are.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from collegium.etl.resolve.institutions.addresses import Place, identified_in
from collegium.etl.resolve.institutions.directory import (
    InstitutionDirectory,
    KnownInstitution,
    own_id,
    ror_id,
    row_json,
    with_parents,
)
from collegium.etl.resolve.institutions.matching import InstitutionMatcher, located, stems
from collegium.etl.resolve.institutions.sites import possible_keys
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice
from collegium.tables.records import Institution


class Origin(NamedTuple):
    """Where an affiliation stands."""

    whole: bool = False  # on a paper's byline, where only the whole counts
    confidential: bool = False  # on a submission or a committee


Affiliation = tuple[str, Origin]


def write_institutions(
    graph: Graph, names: Iterable[str | None], *, whole: bool = False, confidential: bool = False
) -> dict[str, list[str]]:
    """Add what is missing, and return the ids of the institutions that each name stands for.

    The names of a byline come by way of `located`.
    """
    origin = Origin(whole, confidential)
    affiliations = {(name, origin) for name in names if name}
    if not affiliations:
        return {}
    directory = _add(graph, affiliations) or _derive(graph, [], affiliations)
    return {name: _resolve(directory, [name], origin) for name, _ in affiliations}


def _add(
    graph: Graph, affiliations: set[Affiliation], afresh: Collection[str] = ()
) -> InstitutionDirectory | None:
    """Add to the stored nodes, but make those in `afresh` again. None if all must be derived again."""
    stated = graph.read("write/institutions/affiliations", ids=list(afresh)) if afresh else []
    affiliations = affiliations | {(name, _origin(row)) for row in stated for name in _names(row)}
    matcher = _matcher_for(graph, [name for name, _ in affiliations])
    places = list(_places(matcher, affiliations))
    named = list(with_parents(places))
    keys = {key for place in named for key in (place.key, place.bare_key) if key}
    rors = matcher.registry.with_ancestors(place.ror for place in named if place.ror)
    ids = {*afresh, *map(own_id, keys.union(*map(possible_keys, named))), *map(ror_id, rors)}
    rows = graph.read("write/institutions/called", keys=list(keys), ids=list(ids))
    stored = {node.id: node for node in map(KnownInstitution.stored, rows)}
    kept = (node for node in map(KnownInstitution.stored, rows) if node.id not in afresh)
    directory = InstitutionDirectory(matcher, kept)
    if _changes_a_meaning(directory, named):
        return None
    directory.identify(named)
    directory.enter([], places)
    if parted := directory.parted(keys):
        below = graph.read("write/institutions/below", ids=parted)
        if afresh or any(row["listed"] for row in below):
            return None
        return _add(graph, affiliations, {row["id"] for row in below})
    for place in places:
        directory.resolve(place)
    _write(graph, directory, stored)
    if afresh:
        gone = {key: stored[key].name for key in afresh if key not in directory.nodes}
        _follow(graph, directory, stated, gone, remember=False)
    return directory


def write_hierarchy(graph: Graph, institutions: list[Institution]) -> list[str]:
    """Enter the rows of an `institutions` table or of ROR. Return the ids of their nodes and parents."""
    nodes, given = _derive(graph, institutions).nodes, set(map(row_json, institutions))
    listed = [node for node in nodes.values() if not given.isdisjoint(node.listings)]
    return sorted({key for node in listed for key in (node.id, *node.parents)})


def reset_hierarchy(graph: Graph) -> None:
    """Forget all that tables and ROR said."""
    _derive(graph, [], keep_tables=False)


def match_again(graph: Graph) -> None:
    """Derive all institutions by this release's rules. The ids that they had still find them."""
    _derive(graph, [], remember=True)


def look_up_institutions(
    graph: Graph, names: set[str]
) -> tuple[dict[str, list[str]], dict[str, KnownInstitution]]:
    """Give the ids that each name on a byline would get, and their nodes with all parents. Store nothing."""
    if not names:
        return {}, {}
    matcher, nodes = _matcher_for(graph, [*names]), dict[str, KnownInstitution]()
    places = [*_places(matcher, ((name, Origin(whole=True)) for name in names))]
    named = [*places, *(parent for place in places for parent in place.parents)]
    keys = {key for place in named for key in (place.key, place.bare_key) if key}
    rors = matcher.registry.with_ancestors(place.ror for place in named if place.ror)
    wanted = {*map(own_id, keys), *map(ror_id, rors)}
    while wanted and (rows := graph.read("write/institutions/called", keys=list(keys), ids=list(wanted))):
        nodes |= {node.id: node for node in map(KnownInstitution.stored, rows)}
        wanted, keys = {parent for node in nodes.values() for parent in node.parents} - nodes.keys(), set()
    directory = InstitutionDirectory(matcher, nodes.values())
    directory.identify(named)
    return {name: _resolve(directory, [name], Origin(whole=True)) for name in sorted(names)}, directory.nodes


def _matcher_for(graph: Graph, names: list[str]) -> InstitutionMatcher:
    """Of a loaded dump it gets only the rows that these names can find, so that a small load stays quick."""
    if not graph.read("write/institutions/any_dump"):
        return InstitutionMatcher()
    rors = [place.ror for name in names if (place := identified_in(name))]
    rows = graph.read("write/institutions/listed", stems=dict.fromkeys(stems(names), True), rors=rors)
    return InstitutionMatcher(_listed(text for row in rows for text in row["listings"]))


def _listed(listings: Iterable[str]) -> list[Institution]:
    return [Institution.stored(json.loads(listing)) for listing in listings]


def _changes_a_meaning(directory: InstitutionDirectory, named: list[Place]) -> bool:
    """Whether a ROR id comes with a name that is new for it, and that already stands for something."""
    stored = directory.nodes
    in_use = {*stored, *(own_id(key) for node in stored.values() for key in node.given_keys)}
    known = {(node.ror, key) for node in stored.values() for key in node.given_keys}
    claims = ((place.ror, key) for place in named if (key := directory.claim(place)))
    return any(claim not in known and own_id(claim[1]) in in_use for claim in claims)


def _derive(
    graph: Graph,
    rows: list[Institution],
    affiliations: Iterable[Affiliation] = (),
    *,
    keep_tables: bool = True,
    remember: bool = False,
) -> InstitutionDirectory:
    stored = {node.id: node for node in map(KnownInstitution.stored, graph.stream("write/institutions/all"))}
    if keep_tables:
        rows = [*rows, *_listed(text for node in stored.values() for text in node.listings)]
    stated, matcher = graph.read("write/institutions/affiliations", ids=None), InstitutionMatcher(rows)
    affiliations = {*affiliations, *((name, _origin(row)) for row in stated for name in _names(row))}
    named = list(_places(matcher, affiliations))
    directory = InstitutionDirectory(matcher)
    places = [*named, *_places(matcher, ((name, Origin()) for row in rows for name in row.parent))]
    directory.identify(places)
    directory.enter(rows, places)
    for place in named:
        directory.resolve(place)
    _write(graph, directory, stored)
    gone = {key: node.name for key, node in stored.items() if key not in directory.nodes}
    _follow(graph, directory, stated, gone, remember=remember)
    return directory


def _follow(
    graph: Graph,
    directory: InstitutionDirectory,
    stated: list[GraphRow],
    gone: dict[str, str],
    *,
    remember: bool,
) -> None:
    """Point bylines, reviewers and labs at the nodes that their affiliations stand for now.

    With `remember`, the ids in `gone` become their successors' former ids. It has each one's name.
    """
    changed, survivors = [], defaultdict[str, set[str]](set)
    for row in stated:
        before, now = row["institutions"], _resolve(directory, _names(row), _origin(row))
        if set(before) != set(now):
            changed += [
                {"element": element, "on": row["on"], "names": row["names"], "institutions": now}
                for element in row["elements"]
            ]
            for key in {*before} - {*now}:
                survivors[key] |= {*now} - {*before} or {*now}
    merged_into = defaultdict[str, set[str]](set)
    for node in directory.nodes.values():
        for key in node.other_ids.intersection(gone):
            merged_into[key].add(node.id)
    for key in gone.keys() - merged_into.keys() - survivors.keys() if remember else ():  # mere parents
        named = directory.matcher.places(gone[key], whole=False)
        survivors[key] = {ror_id(place.ror) for place in named if place.ror} & directory.nodes.keys()
    moves = [
        {"id": key, "survivors": sorted(merged_into[key] or survivors[key]), "gone": key in gone}
        for key in gone.keys() | survivors.keys()
    ]
    graph.write_batches("write/institutions/inherit", moves, remember=remember)
    authors = graph.write_batches("write/institutions/repoint", changed)
    graph.write_batches("analytics/derived/affiliations", list({row["id"] for row in authors}))
    graph.write_batches("write/institutions/delete", list(gone))
    graph.write("link/institution_countries")


def _write(graph: Graph, directory: InstitutionDirectory, stored: dict[str, KnownInstitution]) -> None:
    rows = [node.row for key, node in directory.nodes.items() if node != stored.get(key)]
    graph.write_batches("write/institutions/write", rows, doing=Notice("loads.writing_institutions"))
    tied = [row for row in rows if row["parents"] or row["id"] in stored]
    graph.write_batches("write/institutions/parents", tied)


def _resolve(directory: InstitutionDirectory, names: list[str], origin: Origin) -> list[str]:
    places = _places(directory.matcher, ((name, origin) for name in names))
    return list(dict.fromkeys(map(directory.resolve, places)))


def _names(stated: GraphRow) -> list[str]:
    return located(stated["names"], stated["countries"])


def _origin(stated: GraphRow) -> Origin:
    return Origin(stated["on"] == "AUTHORED", stated["on"] in ("WROTE", "Reviewer"))


def _places(matcher: InstitutionMatcher, affiliations: Iterable[Affiliation]) -> Iterator[Place]:
    for name, origin in affiliations:
        places = matcher.places(name, whole=origin.whole)
        yield from map(Place.in_confidence, places) if origin.confidential else places
