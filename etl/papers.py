"""Derive papers from their records, and write what has changed.

Each record is kept as it was read. A change gathers the records that share a key with its own, merges them
afresh, and so arrives where any other order of loads would.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial

from collegium.answers.reports import PaperCounts
from collegium.etl.authors import Authors
from collegium.etl.identity.decisions import Pins
from collegium.etl.identity.finding import find_nodes
from collegium.etl.identity.merged import Merged, Merger
from collegium.etl.identity.versions import Version
from collegium.etl.institutions import write_institutions
from collegium.etl.venues.writing import write_paper_venues
from collegium.graph.connection import Graph, Row
from collegium.graph.revisions import mark_changed
from collegium.progress import track
from collegium.records import Paper

PLACES_AT_ONCE = 5_000  # papers and their authors in one transaction


class Revision:
    """The records around some keys. Make one change to them, then `write`."""

    def __init__(self, graph: Graph, keys: Iterable[str]) -> None:
        self.graph, self._pins = graph, Pins(graph, "paper")
        self.versions: dict[str, Version] = {}
        self.nodes: dict[str, Row] = {}
        self._gather(set(keys))
        self._stored = {digest: (each.node, list(each.loads)) for digest, each in self.versions.items()}

    def add(self, arrivals: Sequence[Version], load: str) -> PaperCounts:
        for arrival in arrivals:
            version = self.versions.setdefault(arrival.digest, arrival)
            if load not in version.loads:
                version.loads.append(load)
        known = sum(each.digest in self._stored for each in arrivals)
        new = [each for each in self._merger.papers if not any(version.node for version in each.versions)]
        added = sum(self.nodes.keys().isdisjoint([each.id, *each.paper.other_ids]) for each in new)
        return PaperCounts(added, len(arrivals) - known - added, known, len(self._merger.doubts))

    def withdraw(self, load: str) -> None:
        for version in self.versions.values():
            version.loads = [each for each in version.loads if each != load]
        self.versions = {digest: version for digest, version in self.versions.items() if version.loads}

    def replace(self, old: Version, new: Version) -> None:
        kept = self.versions.setdefault(new.digest, new)
        kept.node, kept.loads = old.node, sorted({*kept.loads, *self.versions.pop(old.digest).loads})

    @cached_property
    def _merger(self) -> Merger:
        turns = defaultdict(int, {row["id"]: row["number"] for row in self.graph.read("ledger/loads")})
        return Merger(self.versions.values(), self._pins.labels, turns)

    def write(self, *, mending: bool = False) -> None:
        """With `mending`, the authors of unchanged papers are resolved too, as a killed run may not have."""
        graph, merged = self.graph, self._merger.papers
        changed = [each for each in merged if self.nodes.get(each.id, {}).get("digest") != each.digest]
        heirs = self._heirs(merged)
        if changed or heirs or mending:
            mark_changed(graph, ["papers"])
            self._write_papers(changed, heirs, merged if mending else changed)
        kept = set(merged).difference(changed)
        graph.write_batches(
            "papers/records", [row for each in kept if (row := self._records(each))["records"]]
        )
        graph.write_batches("papers/stamp", [each.id for each in merged])
        graph.write_batches("papers/untie", [key for key, node in self.nodes.items() if node["tied"]])
        graph.write_batches("papers/doubts", self._merger.doubts)
        graph.write_batches("papers/preprints", self._merger.preprints)

    def _gather(self, wanted: set[str]) -> None:
        asked: set[str] = set()
        while fresh := (wanted | self._pins.companions(wanted)) - asked:
            asked |= fresh
            found = {row["id"] for row in find_nodes(self.graph, "Paper", fresh)}
            # One that only an outputs table gave has no keys.
            named = {key for key in fresh if not key.startswith("title:")}
            for row in self.graph.read("papers/stored", ids=list((found | named) - self.nodes.keys())):
                self.nodes[row["id"]] = row
                for record in row["records"]:
                    paper = Paper.parse(json.loads(record["data"]))
                    version = Version(paper, record["data"], record["loads"], row["id"])
                    self.versions[version.digest] = version
                    wanted |= version.keys

    def _heirs(self, merged: Iterable[Merged]) -> dict[str, str | None]:
        """For each stored paper that is no longer one of its own, the paper that takes its place, if any."""
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        for each in merged:
            votes[each.id][each.id] = len(self.versions) + 1
            for key in (*(version.node for version in each.versions), *each.paper.other_ids):
                votes[key or ""][each.id] += 1
        heirs = {key: max(sorted(votes[key]), key=votes[key].__getitem__, default=None) for key in self.nodes}
        return {
            key: heir for key, heir in heirs.items() if heir != key and (heir or self.nodes[key]["records"])
        }

    def _write_papers(self, changed: list[Merged], heirs: dict[str, str | None], seeds: list[Merged]) -> None:
        graph = self.graph
        # What a lesser record calls a venue or an institution is worth knowing too.
        papers = [
            *(each.paper for each in changed),
            *(version.paper for each in changed for version in each.versions),
        ]
        venues = dict(zip(changed, write_paper_venues(graph, papers), strict=False))
        addresses = {name for paper in papers for person in paper.authors for name in person.affiliations}
        institutions = write_institutions(graph, addresses, whole=True)
        mentions = {each: each.mentions(venues[each]) for each in changed}
        formerly = {
            each.id: sorted({each.id, *(v.node for v in each.versions if v.node)}) for each in changed
        }
        authors = Authors(
            graph,
            [mention for each in mentions.values() for mention in each],
            formerly=formerly,
            gone=list(heirs),
            around=[each.id for each in seeds],
        )
        authors.write_mergers()
        leaving = defaultdict(list)
        for key, heir in heirs.items():
            leaving[heir].append(key)

        def write(batch: list[Merged], inside: Graph) -> None:
            authors.write_those_of(inside, [mention for each in batch for mention in mentions[each]])
            inside.write_batches(
                "papers/absorb", [[key, each.id] for each in batch for key in leaving[each.id]]
            )
            rows = [
                {"id": each.id, "properties": each.properties, "venue": venues[each]}
                | {"byline": authors.byline(mentions[each], institutions)}
                for each in batch
            ]
            inside.write("papers/write", rows=rows)
            inside.write("papers/records", rows=[self._records(each) for each in batch])

        for batch in track(list(_batches(changed)), "Papers"):
            graph.transaction(partial(write, batch))
        graph.write_batches(
            "papers/absorb", [[key, heir] for key, heir in heirs.items() if heir and heir not in formerly]
        )
        graph.write_batches("papers/remove", leaving[None])
        authors.write_rest()
        if renamed := {key: heir for key, heir in heirs.items() if heir}:
            graph.write("papers/follow", renamed=renamed)
        graph.write_batches("papers/forget", list(self._stored.keys() - self.versions.keys()))

    def _records(self, merged: Merged) -> Row:
        """Those that are new, or have a new load or paper."""
        return {
            "id": merged.id,
            "loads": sorted({load for each in merged.versions for load in each.loads}),
            "records": [
                {
                    "id": each.digest,
                    "loads": each.loads,
                    "data": None if each.digest in self._stored else each.data,
                }
                for each in merged.versions
                if self._stored.get(each.digest) != (merged.id, each.loads)
            ],
        }


def _batches(papers: list[Merged]) -> Iterator[list[Merged]]:
    batch: list[Merged] = []
    places = 0
    for each in papers:
        batch.append(each)
        if (places := places + 1 + len(each.paper.authors)) >= PLACES_AT_ONCE:
            yield batch
            batch, places = [], 0
    if batch:
        yield batch
