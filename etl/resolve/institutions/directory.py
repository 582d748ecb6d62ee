"""Which node a name stands for, given what tables, ROR and bylines with ROR ids say. It needs no graph."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from more_itertools import map_reduce

from collegium.countries import country_code
from collegium.etl.resolve.institutions.addresses import Place, places_in
from collegium.etl.resolve.institutions.keys import fullness, in_country, institution_key, loosened, name_key
from collegium.etl.resolve.institutions.vocabulary import is_common
from collegium.graph.client import GraphRow
from collegium.tables.records import Institution

_LISTS = ("keys", "main_keys", "short_keys", "other_ids", "listings")


@dataclass
class KnownInstitution:
    id: str
    name: str = ""
    ror: str | None = None
    country: str | None = None
    ceased: bool | None = None
    keys: set[str] = field(default_factory=set)  # of every name that was said to be its own
    main_keys: set[str] = field(default_factory=set)  # those of a table's column `name`
    short_keys: set[str] = field(default_factory=set)  # those of abbreviations
    other_ids: set[str] = field(default_factory=set)
    listings: set[str] = field(default_factory=set)  # the rows of tables, as JSON
    parents: dict[str, bool] = field(default_factory=dict)  # whether each is only inferred from a name

    @classmethod
    def stored(cls, row: GraphRow) -> "KnownInstitution":
        values = row["properties"]
        plain = {name: values.get(name) for name in ("name", "ror", "country", "ceased")}
        lists: GraphRow = {name: set(values.get(name, ())) for name in _LISTS}
        return cls(values["id"], **plain, **lists, parents=dict(row["parents"]))

    @property
    def row(self) -> GraphRow:
        key = institution_key(self.name)
        values = {name: getattr(self, name) for name in ("name", "ror", "country", "ceased")}
        values |= {name: sorted(getattr(self, name)) or None for name in _LISTS}
        values |= {"key": key, "other_keys": sorted(set(map(loosened, self.keys)) - {key}) or None}
        return {"id": self.id, "properties": values, "parents": sorted(self.parents.items())}


def own_id(key: str) -> str:
    return key.replace(" ", "-")


def ror_id(ror: str) -> str:
    return f"ror:{ror.rpartition('/')[2]}"


def row_json(row: Institution) -> str:
    return row.model_dump_json(exclude={name for name, value in row if value in (None, [])})


def claim(place: Place) -> str | None:
    """The key that a byline gives to a ROR id. "Institute of Physics" could be any other's too."""
    own = place.ror and place.key != place.ror and not is_common(tuple(place.key.split()))
    return place.key if own else None


class InstitutionDirectory:
    """Tell it all ROR ids with `identify`, then the tables with `enter`, and only then `resolve` names."""

    def __init__(self, nodes: Iterable[KnownInstitution] = ()) -> None:
        self.nodes = {node.id: node for node in nodes}
        self._ids_by_key: defaultdict[str, set[str]] = defaultdict(set)
        for node in self.nodes.values():
            self._add_keys(node, node.keys)

    def identify(self, places: Iterable[Place]) -> None:
        for place in places:
            if place.ror:
                self._add_keys(self._identified(place.ror), filter(None, [claim(place)]))

    def enter(self, rows: Iterable[Institution]) -> None:
        entered, plain = [], []
        for row in rows:
            if row.ror:
                entered.append((self._list(self._identified(row.ror), row), row))
            elif _main_key(row):
                plain.append(row)
        # All are placed before any is listed, so that their order does not count.
        for group, node in [(group, self._node_for(group)) for group in _groups(plain)]:
            entered += [(self._list(node, row), row) for row in group]
        for node, row in entered:
            own = () if row.ror else places_in(row.name, whole=False)[:1]
            self._tie(node, (parent for place in own for parent in place.parents), inferred=True)
            stated = (place for name in row.parent for place in places_in(name, whole=False))
            self._tie(node, stated, inferred=False)

    def resolve(self, place: Place) -> str:
        """The id of the place's node, which is made if it is missing."""
        node = (
            self._identified(place.ror) if place.ror else self._find(place) or self._node(own_id(place.key))
        )
        if not node.listings:
            # A bare ROR id is the last resort for a name.
            node.name = max(
                node.name, place.name, key=lambda name: (name != node.ror, bool(name), fullness(name))
            )
        if not place.ror and own_id(place.key) != node.id:
            node.other_ids.add(own_id(place.key))
        self._tie(node, place.parents, inferred=True)
        return node.id

    def _find(self, place: Place) -> KnownInstitution | None:
        if found := self._best_match(place.key, place.country):
            return found
        found = self._best_match(place.bare_key, place.country) if place.bare_key and place.country else None
        return found if found and country_code(found.country or "") else None

    def _best_match(self, key: str, country: str | None) -> KnownInstitution | None:
        """The one best node for a key. An active body beats a ceased one, and a name an abbreviation."""
        ranked = defaultdict(list)
        for node in (self.nodes[node_id] for node_id in self._ids_by_key.get(key, ())):
            short = key in node.short_keys and key not in node.main_keys
            # Without a ROR id, a name is all that a node has.
            if in_country(country, country_code(node.country or "")) or own_id(key) == node.id:
                by_other_name = bool(node.listings) and key not in node.main_keys
                ranked[short, bool(node.ceased), by_other_name].append(node)
        best = ranked[min(ranked)] if ranked else []
        return best[0] if len(best) == 1 else None

    def _node_for(self, group: list[Institution]) -> KnownInstitution:
        """Rows without a ROR id join the one ROR organisation that has their names, or else get a node."""
        found = {
            node.id
            for row in group
            for key in (_main_key(row), *_keys(row, row.other_names))
            if (node := self._best_match(key, country_code(row.country or "")))
        }
        best = max(group, key=lambda row: fullness(row.name))
        return self._node(found.pop() if len(found) == 1 else own_id(_main_key(best)))

    def _list(self, node: KnownInstitution, row: Institution) -> KnownInstitution:
        node.name = max(node.name, row.name, key=fullness) if node.listings else row.name
        node.country = max(node.country or "", row.country or "") or None
        node.ceased = node.ceased or row.ceased or None
        node.listings.add(row_json(row))
        main = {_main_key(row)} - {""}
        node.main_keys |= main
        node.short_keys |= _keys(row, row.abbreviations)
        node.other_ids |= set() if row.ror else set(map(own_id, main)) - {node.id}
        self._add_keys(node, main | _keys(row, row.other_names) | node.short_keys)
        return node

    def _tie(self, node: KnownInstitution, parents: Iterable[Place], *, inferred: bool) -> None:
        for parent in set(map(self.resolve, parents)) - {node.id}:
            node.parents[parent] = inferred and node.parents.get(parent, True)

    def _add_keys(self, node: KnownInstitution, keys: Iterable[str]) -> None:
        for key in list(keys):
            node.keys.add(key)
            self._ids_by_key[key].add(node.id)

    def _identified(self, ror: str) -> KnownInstitution:
        return self.nodes.setdefault(ror_id(ror), KnownInstitution(ror_id(ror), ror, ror))

    def _node(self, key: str) -> KnownInstitution:
        return self.nodes.setdefault(key, KnownInstitution(key))


def _main_key(row: Institution) -> str:
    """A table spells a unit as a reviewer would, while ROR's names are never addresses."""
    if row.ror:
        return name_key(row.name, country_code(row.country or ""))
    return next((place.key for place in places_in(row.name, whole=False)), "")


def _keys(row: Institution, names: list[str]) -> set[str]:
    return {name_key(name, country_code(row.country or "")) for name in names} - {""}


def _groups(rows: list[Institution]) -> list[list[Institution]]:
    """Rows are of one institution if they share a name, or just one gives the other's among its own."""
    from scipy.cluster.hierarchy import DisjointSet

    same, named_by = DisjointSet(map(_main_key, rows)), defaultdict(set)
    for row in rows:
        for key in _keys(row, [*row.other_names, *row.abbreviations]) - {_main_key(row)}:
            named_by[key].add(_main_key(row))
    for key, mains in named_by.items():
        if key in same and len(mains) == 1:
            same.merge(key, *mains)
    return list(map_reduce(rows, lambda row: same[_main_key(row)]).values())
