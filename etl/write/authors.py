"""Resolve the bylines around a change of papers, and write what follows for the authors."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from more_itertools import chunked

from collegium.etl.ledger.decisions import Pins
from collegium.etl.resolve.authors.ids import assign, given_ids, name_of
from collegium.etl.resolve.authors.individuals import Individual
from collegium.etl.resolve.authors.mentions import ERASED, Mention, Work
from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.authors.same_person import doubts, resolve
from collegium.etl.resolve.known_keys import find_nodes
from collegium.etl.resolve.papers.best_values import pair_up
from collegium.graph.client import BATCH_ROWS, Graph, Row

_ON_BYLINE = ("position", "name", "given_id", "orcid", "email", "other_ids", "affiliations", "countries")


class Authors:
    """Call `write_mergers`, then `write_those_of` with each batch of papers, then `write_rest`.

    `fresh` are the mentions on papers that are being written, and `formerly` the stored papers that each of
    those stands for. The authors of the papers in `gone` and `around` are resolved again too.
    """

    def __init__(
        self,
        graph: Graph,
        fresh: Sequence[Mention] = (),
        *,
        formerly: Mapping[str, Sequence[str]] = {},
        gone: Sequence[str] = (),
        around: Sequence[str] = (),
    ) -> None:
        self.graph = graph
        replaced = {*gone, *formerly}
        self._stored: dict[str, Row] = {}
        known = graph.ids("write/authors/of_papers", ids=list(replaced.union(around)))
        supplied = {each.given_id for each in fresh if each.given_id}
        self._gather({key for each in fresh for key in each.keys}, [*known, *supplied])
        self._kept = stored_mentions(graph, self._stored.values(), but=replaced)
        self._recall(fresh, formerly)
        pins = Pins(graph, "author")
        for mention in (*fresh, *self._kept):
            mention.pin = pins.of(mention)
        self._people = resolve([*fresh, *self._kept])
        self._ids, self._heirs = assign(self._people, self._stored)
        self._person = {mention: person for person in self._people for mention in person.mentions}
        self._changed = self._changes()
        self._sent: set[Individual] = set()

    def byline(self, mentions: Iterable[Mention], institutions: Mapping[str, list[str]]) -> list[Row]:
        return byline_rows(mentions, lambda each: self._ids[self._person[each]], institutions)

    def write_mergers(self) -> None:
        leaving = [(key, heir) for key, heir in self._heirs.items() if key != self._ids[heir]]

        def write(batch: list[tuple[str, Individual]], inside: Graph) -> None:
            self._write(inside, [heir for _, heir in batch])
            inside.write("write/authors/absorb", rows=[[key, self._ids[heir]] for key, heir in batch])

        for batch in chunked(leaving, BATCH_ROWS):
            self.graph.transaction(partial(write, batch))

    def write_those_of(self, graph: Graph, mentions: Iterable[Mention]) -> None:
        self._write(graph, map(self._person.__getitem__, mentions))

    def write_rest(self) -> None:
        moved = [each for each in self._kept if self._heirs[each.holders[0]] is not self._person[each]]

        def write(inside: Graph) -> None:
            self.write_those_of(inside, moved)
            inside.write_batches(
                "write/authors/move", [[*each.seat, self._ids[self._person[each]]] for each in moved]
            )
            inside.write_batches("write/papers/stamp", list({each.work.id for each in moved}))

        self.graph.transaction(write)
        self.graph.write_batches(
            "write/authors/write", [row for each, row in self._changed.items() if each not in self._sent]
        )
        self.graph.write_batches("write/authors/prune", list(self._stored.keys() - self._heirs.keys()))
        before = {tuple(each) for node in self._stored.values() for each in node["doubts"]}
        now = {(self._ids[one], self._ids[other], reason) for one, other, reason in doubts(self._people)}
        self.graph.write_batches("write/authors/untie", list(before - now))
        self.graph.write_batches("write/authors/doubts", sorted(now - before))

    def _write(self, graph: Graph, people: Iterable[Individual]) -> None:
        changed = self._changed.keys() & set(people)
        graph.write("write/authors/write", rows=[self._changed[each] for each in changed])
        self._sent |= changed

    def _gather(self, keys: set[str], ids: list[str]) -> None:
        asked: set[str] = set()
        while (fresh := keys - asked) or ids:
            found = {*ids, *(row["id"] for row in find_nodes(self.graph, "Author", fresh))}
            asked, ids = asked | fresh, []
            for node in self.graph.read("write/authors/stored", ids=list(found - self._stored.keys())):
                self._stored[node["id"]] = node
                keys.update(node["keys"])

    def _recall(self, fresh: Sequence[Mention], formerly: Mapping[str, Sequence[str]]) -> None:
        """Note who stood at each place of a byline that is being replaced."""
        before, now = defaultdict(list), defaultdict(list)
        for node in self._stored.values():
            for paper, place in node["bylines"]:
                before[paper].append((place["position"], place.get("name") or node["name"], node["id"]))
        for mention in fresh:
            now[mention.work.id].append(mention)
        for paper, mentions in now.items():
            for old in filter(None, (sorted(before[key]) for key in formerly[paper])):
                pairs = pair_up([each.name for each in mentions], [name for _, name, _ in old])
                for place, other in pairs.items():
                    mentions[place].holders += (old[other][2],)

    def _changes(self) -> dict[Individual, Row]:
        inherited = defaultdict(list)
        for key, heir in self._heirs.items():
            inherited[heir].append(self._stored[key])
        current = set(self._ids.values())
        rows = {each: author_properties(each, inherited[each], current) for each in self._people}
        return {
            person: {"id": self._ids[person], "properties": values}
            for person, values in rows.items()
            if any(
                (self._stored.get(self._ids[person], {}).get(name) or None) != values[name] for name in values
            )
        }


def stored_mentions(graph: Graph, authors: Iterable[Row], *, but: Iterable[str] = ()) -> list[Mention]:
    """The places of authors that authors/stored.cypher has read."""
    places = [(node, paper, place) for node in authors for paper, place in node["bylines"]]
    works = {}
    for row in graph.stream(
        "write/authors/works", ids=list({paper for _, paper, _ in places}.difference(but))
    ):
        names = dict(row["names"])
        byline = [names.get(position, ERASED) for position in range(1, max(names) + 1)]
        works[row["id"]] = Work.of(row, row["venue"], byline)
    return [
        Mention(
            works[paper],
            holders=(node["id"],),
            **{"name": node["name"]} | {k: place[k] for k in _ON_BYLINE if k in place},
        )
        for node, paper, place in places
        if paper in works
    ]


def byline_rows(
    mentions: Iterable[Mention], author_of: Callable[[Mention], str], institutions: Mapping[str, list[str]]
) -> list[Row]:
    """Each author once, at their first position."""
    rows: dict[str, Row] = {}
    for mention in mentions:
        ids = dict.fromkeys(key for name in mention.affiliations for key in institutions[name])
        values = {name: getattr(mention, name) or None for name in _ON_BYLINE}
        rows.setdefault(author_of(mention), values | {"institutions": [*ids] or None})
    return [{"author": key, "properties": values} for key, values in rows.items()]


def author_properties(person: Individual, nodes: list[Row], current: set[str]) -> Row:
    name, ids = name_of(person), given_ids(person)
    # What a lab's list of members said of someone is on no byline.
    told = [node for node in nodes if node["attached"]]
    values = {
        "name": name,
        "name_key": parse_name(name).key,
        "other_names": sorted({each.name for each in person.mentions} - {name}),
        "orcid": min(
            person.ids.get("orcid", ()), default=next(filter(None, (n["orcid"] for n in told)), None)
        ),
        "email": person.email or next(filter(None, (node["email"] for node in told)), None),
        "other_ids": [each for each in ids if each not in current],
        "former_ids": sorted(
            {each for node in nodes for each in (node["id"], *node["former_ids"])} - current - {*ids}
        ),
        "keys": sorted({each for mention in person.mentions for each in mention.keys}),
    }
    return {name: value or None for name, value in values.items()}
