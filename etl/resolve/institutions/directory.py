"""Which node a place stands for, given what tables, ROR and bylines with ROR ids say. It needs no graph."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from more_itertools import map_reduce

from collegium.countries import country_code
from collegium.etl.resolve.institutions.addresses import Kind, Place, kind_of, places_in
from collegium.etl.resolve.institutions.keys import (
    campus_in,
    fullness,
    in_country,
    institution_key,
    loosened,
    name_key,
)
from collegium.etl.resolve.institutions.matching import InstitutionMatcher
from collegium.etl.resolve.institutions.registry import Organisation, name_terms, names_of
from collegium.etl.resolve.institutions.sites import Site, at_site
from collegium.etl.resolve.institutions.vocabulary import is_common
from collegium.graph.client import GraphRow
from collegium.tables.records import Institution
from collegium.text import has_han

_PLAIN = ("name", "ror", "country", "ceased", "registry_name", "public")
_KEYS = ("keys", "given_keys", "main_keys", "short_keys")
_LISTS = (*_KEYS, "spellings", "signatures", "countries", "other_ids", "listings", "sites", "shared_ids")


class ParentTie(NamedTuple):
    """How an institution is part of another."""

    inferred: bool  # only from its name
    autonomous: bool  # as a campus is in its system, so that it is not one place with the other parts


@dataclass
class KnownInstitution:
    id: str
    name: str = ""
    ror: str | None = None
    country: str | None = None
    ceased: bool | None = None
    registry_name: str | None = None
    public: bool | None = None  # something other than a conference names it, or a part of it
    spellings: set[str] = field(default_factory=set)  # which of that and its Chinese names are in use
    keys: set[str] = field(default_factory=set)  # of every name that was said to be its own
    given_keys: set[str] = field(default_factory=set)  # those that a byline or a row without a ROR id gave
    main_keys: set[str] = field(default_factory=set)  # those of such a row's `name`
    short_keys: set[str] = field(default_factory=set)  # those of its abbreviations
    signatures: set[str] = field(default_factory=set)  # of the names in rows with a ROR id
    countries: set[str] = field(default_factory=set)  # of its addresses, unless a table or ROR gives its own
    other_ids: set[str] = field(default_factory=set)
    listings: set[str] = field(default_factory=set)  # the rows of tables, as JSON
    sites: set[str] = field(default_factory=set)  # where its addresses are, if only its name says who it is
    shared_ids: set[str] = field(default_factory=set)  # the id that it would have without its namesakes
    parents: dict[str, ParentTie] = field(default_factory=dict)

    @classmethod
    def stored(cls, row: GraphRow) -> "KnownInstitution":
        values = row["properties"]
        plain = {name: values.get(name) for name in _PLAIN}
        lists: GraphRow = {name: set(values.get(name, ())) for name in _LISTS}
        parents = {parent: ParentTie(*tie) for parent, *tie in row["parents"]}
        return cls(values["id"], **plain, **lists, parents=parents)

    def use(self, spelling: str) -> None:
        """Show ROR's name, or a Chinese one while all who name it write Chinese."""
        self.spellings.add(spelling if has_han(spelling) else self.registry_name or spelling)
        self.name = min(self.spellings, key=lambda name: (name != self.registry_name, name))

    def publish(self) -> None:
        """Forget what conferences said of its name and country, now that everyone can see it."""
        self.public, self.name, self.spellings = True, self.registry_name or self.ror or "", set()
        if self.countries:
            self.country, self.countries = None, set()

    def describe(self, place: Place) -> None:
        spelling = place.chinese_name or place.name
        if self.registry_name:
            self.use(spelling)
        elif not self.listings:
            # A bare ROR id is the last resort for a name.
            self.name = max(
                self.name, spelling, key=lambda name: (name != self.ror, bool(name), fullness(name))
            )
        if place.country and (self.countries or not self.country):
            self.countries.add(place.country)
            self.country = min(self.countries)  # of several, linking picks the one on most bylines

    @property
    def row(self) -> GraphRow:
        key = institution_key(self.registry_name or self.name)
        values = {name: getattr(self, name) for name in _PLAIN}
        values |= {name: sorted(getattr(self, name)) or None for name in _LISTS}
        values |= {"key": key, "other_keys": sorted(set(map(loosened, self.keys)) - {key}) or None}
        parents = [[parent, *tie] for parent, tie in sorted(self.parents.items())]
        return {"id": self.id, "properties": values, "parents": parents}


def own_id(key: str) -> str:
    return key.replace(" ", "-")


def ror_id(ror: str) -> str:
    return f"ror:{ror.rpartition('/')[2]}"


def with_parents(places: Iterable[Place]) -> Iterator[Place]:
    for place in places:
        yield place
        yield from with_parents(place.parents)


def row_json(row: Institution) -> str:
    return row.model_dump_json(exclude={name for name, value in row if value in (None, [])})


class InstitutionDirectory:
    """Tell it all ROR ids with `identify`, then the tables and places with `enter`, and then `resolve`."""

    def __init__(self, matcher: InstitutionMatcher, nodes: Iterable[KnownInstitution] = ()) -> None:
        self.matcher = matcher
        self.nodes = {node.id: node for node in nodes}
        self._ids_by_key: defaultdict[str, set[str]] = defaultdict(set)
        self._sites: defaultdict[str, set[Site]] = defaultdict(set)
        for node in self.nodes.values():
            self._give_keys(node, node.given_keys)
            for site in map(Site.stored, node.sites):
                self._sites[site.key].add(site)

    def claim(self, place: Place) -> str | None:
        """The key of a new name that a byline gives to a ROR id, unless it is as common as "City Museum"."""
        if not place.ror or place.is_matched or place.key == place.ror or is_common(tuple(place.key.split())):
            return None
        known = self.matcher.registry.get(place.ror)
        return None if known and place.key in _keys(known.names, known.country) else place.key

    def identify(self, places: Iterable[Place]) -> None:
        for place in places:
            if place.ror and (key := self.claim(place)):
                self._give_keys(self._identified(place.ror), [key])

    def enter(self, rows: Iterable[Institution], places: Iterable[Place]) -> None:
        entered, plain = [], []
        for row in rows:
            if row.ror:
                entered.append((self._list(self._identified(row.ror), row), row))
            elif _main_key(row):
                plain.append(row)
        # All are placed before any is listed, so that their order does not count.
        groups = (entry for group in _groups(plain) for entry in _by_country(group).items())
        for group, node in [(group, self._node_for(group, country)) for country, group in groups]:
            entered += [(self._list(node, row), row) for row in group]
        for place in with_parents(places):
            if not place.ror and (place.country or place.town) and not self._find(place):
                self._sites[place.key].add(Site.of(place))
        for node, row in entered:
            if not node.ror:
                for own in self.matcher.places(row.name, whole=False)[:1]:
                    self._infer_parents(node, own)
            stated = (name for name in row.parent if not (row.ror and name in self._parents_of(row.ror)))
            wholes = (place for name in stated for place in self.matcher.places(name, whole=False))
            self._tie(node, wholes, ParentTie(inferred=False, autonomous=False))

    def parted(self, keys: Collection[str]) -> list[str]:
        """The ids of the nodes that hold an address which a namesake with one of these keys sets apart."""
        return [
            node.id
            for node in self.nodes.values()
            for site in map(Site.stored, node.sites)
            if site.key in keys and own_id(self._telling(site).own_key) != node.id
        ]

    def resolve(self, place: Place) -> str:
        """The id of the place's node, which is made if it is missing."""
        given = place.ror and not place.is_matched
        node = (None if given else self._find(place)) or (self._identified(place.ror) if place.ror else None)
        if not node:
            node, place = self._by_name(place)
        if not place.is_confidential:
            self._publish(node)
        if not (place.is_confidential and node.public):
            node.describe(place)
        if not given and own_id(place.key) != node.id:
            node.other_ids.add(own_id(place.key))
        self._infer_parents(node, place)
        return node.id

    def _publish(self, node: KnownInstitution) -> None:
        """With the parents that ROR gives. The others are named themselves."""
        if not node.public:
            node.publish()
            for parent in map(ror_id, self._parents_of(node.ror) if node.ror else ()):
                if parent in node.parents and parent in self.nodes:
                    self._publish(self.nodes[parent])

    def _by_name(self, place: Place) -> tuple[KnownInstitution, Place]:
        if not (place.country or place.town):
            return self._node(own_id(place.key)), place
        sited = at_site(place, self._telling(site := Site.of(place)))
        node = self._node(own_id(sited.key))
        node.sites.add(str(site))
        node.shared_ids |= {own_id(place.key)} - {node.id}
        return node, sited

    def _telling(self, site: Site) -> Site:
        """A table's institution keeps its id, and a namesake in another country gives way."""
        told, listed = site.among(self._sites[site.key]), self.nodes.get(own_id(site.key))
        return told._replace(country=site.country) if listed and listed.listings else told

    def _infer_parents(self, node: KnownInstitution, place: Place) -> None:
        is_campus = bool(campus_in(place.name))
        self._tie(node, place.parents, ParentTie(inferred=True, autonomous=is_campus))

    def _find(self, place: Place) -> KnownInstitution | None:
        """A user's own table outranks the registry, and the registry a byline's name for a ROR id."""
        if place.ror:
            found = self._best_match(place.key, None)
            return found if found and found.main_keys else None
        if found := self._best_match(place.key, place.country):
            return found
        found = self._best_match(place.bare_key, place.country) if place.bare_key else None
        return found if found and (place.parents or (place.country and found.country)) else None

    def _best_match(self, key: str, country: str | None) -> KnownInstitution | None:
        """The one best node for a key. An active body beats a ceased one, and a name an abbreviation."""
        ranked = defaultdict(list)
        for node in (self.nodes[node_id] for node_id in self._ids_by_key.get(key, ())):
            short = key in node.short_keys and key not in node.main_keys
            home = None if node.countries else country_code(node.country or "")
            if in_country(country, home):
                by_other_name = bool(node.main_keys) and key not in node.main_keys
                ranked[short, bool(node.ceased), by_other_name].append(node)
        best = ranked[min(ranked)] if ranked else []
        return best[0] if len(best) == 1 else None

    def _node_for(self, group: list[Institution], apart_in: str) -> KnownInstitution:
        """Rows without a ROR id join the one ROR organisation that has their names, or else get a node."""
        found = set[str | None]()
        for row in group:
            country = country_code(row.country or "")
            for name in (row.name, *row.other_names):
                known = self.matcher.called(name, country)
                node = known or self._best_match(name_key(name, country), country)
                found.add(node.ror if node else None)
        if len(rors := [*filter(None, found)]) == 1:
            return self._identified(rors[0])
        key = _main_key(max(group, key=lambda row: fullness(row.name)))
        return self._node(own_id(Site(key, apart_in, "").own_key))

    def _list(self, node: KnownInstitution, row: Institution) -> KnownInstitution:
        self._publish(node)
        registered = node.ror and self.matcher.registry.get(node.ror)
        if registered and not row.ror:
            node.use(row.name)
        elif not registered:
            node.name = max(node.name, row.name, key=fullness) if node.listings else row.name
        if not (registered and registered.country):
            node.country = max(node.country or "", row.country or "") or None
        node.ceased = node.ceased or row.ceased or None
        node.listings.add(row_json(row))
        country = country_code(row.country or "")
        short = _keys(row.abbreviations, country)
        if row.ror:
            node.keys |= short
            node.signatures |= {name.signature for name in names_of(registered)} if registered else set()
            return node
        node.main_keys.add(_main_key(row))
        node.short_keys |= short
        node.other_ids |= {own_id(_main_key(row))} - {node.id}
        self._give_keys(node, node.main_keys | _keys(row.other_names, country) | short)
        return node

    def _tie(self, node: KnownInstitution, parents: Iterable[Place], new: ParentTie) -> None:
        for parent in set(map(self.resolve, parents)) - {node.id}:
            old = node.parents.get(parent, new)
            node.parents[parent] = ParentTie(old.inferred and new.inferred, old.autonomous and new.autonomous)

    def _give_keys(self, node: KnownInstitution, keys: Iterable[str]) -> None:
        for key in list(keys):
            node.keys.add(key)
            node.given_keys.add(key)
            self._ids_by_key[key].add(node.id)

    def _parents_of(self, ror: str) -> tuple[str, ...]:
        return known.parents if (known := self.matcher.registry.get(ror)) else ()

    def _identified(self, ror: str) -> KnownInstitution:
        """The node of a ROR id. A new one gets what the registry says of it, and so do its parents."""
        if node := self.nodes.get(ror_id(ror)):
            return node
        node = self.nodes[ror_id(ror)] = KnownInstitution(ror_id(ror), ror, ror)
        if known := self.matcher.registry.get(ror):
            node.name, node.country, node.ceased = known.name, known.country, known.ceased or None
            node.registry_name, node.keys = known.name, _keys(known.names, known.country)
            for parent in set(known.parents) - {ror}:
                whole = self.matcher.registry.get(parent)
                if (whole and not _only_oversees(whole, known)) or known.is_added:
                    node.parents[self._identified(parent).id] = ParentTie(False, _is_autonomous(known, whole))
        return node

    def _node(self, key: str) -> KnownInstitution:
        return self.nodes.setdefault(key, KnownInstitution(key))


def _only_oversees(whole: Organisation, part: Organisation) -> bool:
    """Someone at an academy or a ministry is no colleague of those at a university that it oversees."""
    is_academic = not {"univ", "syst", "coll"}.isdisjoint(name_terms(whole.name))
    return "univ" in name_terms(part.name) and kind_of(part.name) == Kind.UNIVERSITY and not is_academic


def _is_autonomous(part: Organisation, whole: Organisation | None) -> bool:
    """ROR also calls a state's ministry or a system of universities a parent, and nobody works in those."""
    if not whole or (kind_of(part.name) == Kind.UNIVERSITY and "sch" not in name_terms(part.name)):
        return True
    own, theirs = (name_key(organisation.name).split() for organisation in (part, whole))
    return "syst" in theirs or not (kind_of(whole.name) == Kind.UNIVERSITY or own[: len(theirs)] == theirs)


def _main_key(row: Institution) -> str:
    """A table spells a unit as a reviewer would."""
    return next((place.key for place in places_in(row.name, whole=False)), "")


def _keys(names: Iterable[str], country: str | None) -> set[str]:
    return {name_key(name, country) for name in names} - {""}


def _groups(rows: list[Institution]) -> list[list[Institution]]:
    """Rows are of one institution if they share a name, or just one gives the other's among its own."""
    from scipy.cluster.hierarchy import DisjointSet

    same, named_by = DisjointSet(map(_main_key, rows)), defaultdict(set)
    for row in rows:
        others = _keys([*row.other_names, *row.abbreviations], country_code(row.country or ""))
        for key in others - {_main_key(row)}:
            named_by[key].add(_main_key(row))
    for key, mains in named_by.items():
        if key in same and len(mains) == 1:
            same.merge(key, *mains)
    return list(map_reduce(rows, lambda row: same[_main_key(row)]).values())


def _by_country(group: list[Institution]) -> dict[str, list[Institution]]:
    """Rows of one name are two institutions if they give two countries. Otherwise the key is empty."""
    found = map_reduce(group, lambda row: country_code(row.country or "") or "")
    return {"": group} if all(in_country(one, other) for one in found for other in found) else found
