"""Read the user's merges and splits, which resolving must respect."""

from collections import defaultdict
from collections.abc import Iterable

from collegium.etl.resolve.authors.mentions import DECISION, Labels, Mention
from collegium.graph.client import Graph


class DecisionLabels:
    """A decision labels records or mentions: one label is one entity, and two labels of one decision are two.

    Each decision is a source of ids of its own, so it says nothing of a pair that it did not name.
    """

    def __init__(self, graph: Graph, kind: str) -> None:
        self.labels: dict[str, Labels] = defaultdict(dict)  # by anchor, with the latest decision last
        self._papers: set[str] = set()
        for decision in graph.read("resolve/decisions"):
            if decision["kind"] == kind:
                source = f"{DECISION} {decision['number']:09}"  # so that sources sort by age
                for anchor, label in zip(decision["anchors"], decision["labels"], strict=True):
                    self.labels[anchor][source] = label
                self._papers.update(decision["papers"])

    @property
    def latest(self) -> dict[str, str]:
        return {anchor: labels[max(labels)] for anchor, labels in self.labels.items()}

    def of(self, mention: Mention) -> Labels | None:
        if self._papers.isdisjoint(mention.work.keys):
            return None
        labelled = (self.labels.get(anchor, {}) for anchor in mention.anchors())
        return {source: label for labels in labelled for source, label in labels.items()}

    def companions(self, keys: Iterable[str]) -> set[str]:
        """The keys of the records that have one label with any of these."""
        wanted = {label for key in self.labels.keys() & keys for label in self.labels[key].values()}
        return {key for key, labels in self.labels.items() if not wanted.isdisjoint(labels.values())}
