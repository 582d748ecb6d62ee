"""Derive papers from their records, as a plan of what to write.

Each record is kept as it was read. A change gathers the records that share a key with its own, merges them
afresh, and so arrives where any other order of loads would.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from collegium.etl.resolve.decisions import DecisionLabels
from collegium.etl.resolve.doubts import Reason
from collegium.etl.resolve.lookup import find_nodes
from collegium.etl.resolve.papers.merged import Merged, Merger
from collegium.etl.resolve.papers.versions import Version
from collegium.graph.client import Graph, GraphRow
from collegium.reports.loads import PaperCounts
from collegium.tables.records import Paper


@dataclass(frozen=True)
class Plan:
    """Some papers as their records now make them, and how that differs from what is stored."""

    papers: list[Merged]
    changed: list[Merged]
    survivors: dict[str, str | None]  # for each stored paper that goes, the one that takes its place, if any
    records: dict[Merged, GraphRow]  # each paper's loads, and its records that differ from the stored ones
    dropped: list[str]  # the digests of the records that go
    relinked: list[str]  # the stored papers whose links are replaced by `doubts` and `preprints`
    doubts: list[tuple[str, str, Reason]]
    preprints: list[list[str]]


class PaperPlanner:
    """Reads the stored records that share some keys. Make one change to them, then take the `plan`."""

    def __init__(self, graph: Graph, keys: Iterable[str]) -> None:
        self.graph, self._decided = graph, DecisionLabels(graph, "paper")
        self.versions: dict[str, Version] = {}
        self.nodes: dict[str, GraphRow] = {}
        self._gather(set(keys))
        self._stored = {digest: (old.node, list(old.loads)) for digest, old in self.versions.items()}

    def add(self, new_versions: Sequence[Version], load: str) -> PaperCounts:
        for new_version in new_versions:
            version = self.versions.setdefault(new_version.digest, new_version)
            if load not in version.loads:
                version.loads.append(load)
        known = sum(version.digest in self._stored for version in new_versions)
        new = [paper for paper in self._merger.papers if not any(version.node for version in paper.versions)]
        added = sum(self.nodes.keys().isdisjoint([paper.id, *paper.paper.other_ids]) for paper in new)
        return PaperCounts(added, len(new_versions) - known - added, known, len(self._merger.doubts))

    def withdraw(self, load: str) -> None:
        for version in self.versions.values():
            version.loads = [other for other in version.loads if other != load]
        self.versions = {digest: version for digest, version in self.versions.items() if version.loads}

    def replace(self, old: Version, new: Version) -> None:
        kept = self.versions.setdefault(new.digest, new)
        kept.node, kept.loads = old.node, sorted({*kept.loads, *self.versions.pop(old.digest).loads})

    @cached_property
    def _merger(self) -> Merger:
        turns = defaultdict(int, {row["id"]: row["number"] for row in self.graph.read("ledger/loads")})
        return Merger(self.versions.values(), self._decided.labels, turns)

    def plan(self) -> Plan:
        merged = self._merger.papers
        return Plan(
            merged,
            [paper for paper in merged if self.nodes.get(paper.id, {}).get("digest") != paper.digest],
            self._survivors(merged) if self.nodes else {},
            {paper: self._records(paper) for paper in merged},
            list(self._stored.keys() - self.versions.keys()),
            [key for key, node in self.nodes.items() if node["tied"]],
            self._merger.doubts,
            self._merger.preprints,
        )

    def _gather(self, wanted: set[str]) -> None:
        asked: set[str] = set()
        while fresh := (wanted | self._decided.companions(wanted)) - asked:
            asked |= fresh
            found = {row["id"] for row in find_nodes(self.graph, "Paper", fresh)}
            # One that only an outputs table gave has no keys.
            named = {key for key in fresh if not key.startswith("title:")}
            unread = (found | named) - self.nodes.keys()
            for row in self.graph.read("resolve/stored_papers", ids=list(unread)):
                self.nodes[row["id"]] = row
                for record in row["records"]:
                    paper = Paper.stored(json.loads(record["data"]))
                    version = Version(paper, record["data"], record["loads"], row["id"])
                    self.versions[version.digest] = version
                    wanted |= version.keys

    def _survivors(self, merged: Iterable[Merged]) -> dict[str, str | None]:
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        for paper in merged:
            votes[paper.id][paper.id] = len(self.versions) + 1
            for key in (*(version.node for version in paper.versions), *paper.paper.other_ids):
                votes[key or ""][paper.id] += 1
        best = {key: max(sorted(votes[key]), key=votes[key].__getitem__, default=None) for key in self.nodes}
        return {key: new for key, new in best.items() if new != key and (new or self.nodes[key]["records"])}

    def _records(self, merged: Merged) -> GraphRow:
        """A paper's loads, and those of its records that are new, or have a new load or paper."""
        return {
            "id": merged.id,
            "loads": sorted({load for version in merged.versions for load in version.loads}),
            "records": [
                {
                    "id": version.digest,
                    "loads": version.loads,
                    "data": None if version.digest in self._stored else version.data,
                }
                for version in merged.versions
                if self._stored.get(version.digest) != (merged.id, version.loads)
            ],
        }
