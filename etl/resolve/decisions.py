"""Read the user's merges and splits, which resolving must respect."""

from collections.abc import Iterable

from collegium.etl.resolve.authors.mentions import Mention
from collegium.graph.client import Graph


class DecisionLabels:
    """A decision labels records or mentions: one label is one entity, and two labels are two.

    A later decision overrules an earlier one.
    """

    def __init__(self, graph: Graph, kind: str) -> None:
        self.labels: dict[str, str] = {}
        self._papers: set[str] = set()
        self._turns: dict[str, int] = {}
        for decision in graph.read("resolve/decisions"):
            if decision["kind"] == kind:
                self.labels |= dict(zip(decision["anchors"], decision["labels"], strict=True))
                self._turns |= dict.fromkeys(decision["anchors"], decision["number"])
                self._papers.update(decision["papers"])

    def of(self, mention: Mention) -> str | None:
        if self._papers.isdisjoint(mention.work.keys):
            return None
        anchors = [anchor for anchor in mention.anchors() if anchor in self.labels]
        return self.labels[max(anchors, key=self._turns.__getitem__)] if anchors else None

    def companions(self, keys: Iterable[str]) -> set[str]:
        """The keys of the records that have one label with any of these."""
        labels = {self.labels[key] for key in self.labels.keys() & keys}
        return {key for key, label in self.labels.items() if label in labels}
