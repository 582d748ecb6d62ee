"""List what may be wrongly apart or wrongly one, with what matters most first."""

from collections.abc import Iterator

from collegium.etl.resolve.doubts import DoubtfulMerge, Reason
from collegium.graph.client import Graph, GraphRow
from collegium.reports.identity import Doubt

_UNKNOWN = 0.25  # the probability of a doubt that an earlier release stored
Ranked = tuple[float, Doubt]  # with the pairs of papers that it is expected to have wrong


def list_doubts(graph: Graph, labels: list[str]) -> list[Doubt]:
    found = [*map(_apart, graph.read("data/identity/doubts", labels=labels))]
    if "Author" in labels:
        found += (doubt for row in graph.read("data/identity/doubtful_merges") for doubt in _merged(row))
    found.sort(key=lambda pair: (pair[1].kind != "paper", -pair[0], pair[1].id, pair[1].other_id))
    return [doubt for _, doubt in found]


def _apart(row: GraphRow) -> Ranked:
    text, grounds, pairs = row.pop("reason"), row.pop("grounds"), row.pop("pairs")
    if not grounds:
        return pairs * _UNKNOWN, Doubt(reason=text, **row)
    reason = Reason.stored(grounds)
    return pairs * reason.chance, Doubt(reason=reason.notice, probability=reason.chance or None, **row)


def _merged(author: GraphRow) -> Iterator[Ranked]:
    for papers, name, reason in map(DoubtfulMerge.stored, author["merges"]):
        both = author["id"], name, author["id"], author["name"]
        doubt = Doubt("author", *both, reason.notice, reason.chance, merged=True, papers=papers)
        yield len(papers) * (author["papers"] - len(papers)) * (1 - reason.chance), doubt
