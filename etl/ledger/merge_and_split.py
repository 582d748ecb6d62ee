"""Store a user's merge or split, and resolve again what it concerns."""

import secrets
from collections.abc import Sequence
from itertools import combinations

from collegium.errors import InputError, NotFoundError
from collegium.etl.link.after_change import follow_papers
from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.papers.plan import Revision
from collegium.etl.write.authors import Authors, stored_mentions
from collegium.etl.write.papers import write_papers
from collegium.graph.client import Graph
from collegium.graph.revisions import mark_changed
from collegium.notices import some

Part = list[tuple[str, str]]  # of one entity: anchors, each with the id of its paper


def merge_authors(graph: Graph, ids: Sequence[str]) -> None:
    nodes = graph.read("write/authors/stored", ids=list(ids))
    for one, other in combinations(nodes, 2):
        names = f"{one['id']} and {other['id']}"
        if one["orcid"] and other["orcid"] and one["orcid"] != other["orcid"]:
            raise InputError(f"{names} have two ORCIDs, so they are two people.")
        if both := {paper for paper, _ in one["bylines"]} & {paper for paper, _ in other["bylines"]}:
            raise InputError(f"{names} both stand on the byline of {min(both)}, so they are two people.")
    kept = max(nodes, key=lambda node: len(node["bylines"]))
    # One whom only a lab or a submission names has no place on a byline that a decision could hold.
    unpublished = [node["id"] for node in nodes if not node["bylines"] and node is not kept]
    graph.write("write/authors/absorb", rows=[[key, kept["id"]] for key in unpublished])
    graph.write(
        "write/authors/write",
        rows=[{"id": kept["id"], "properties": {"former_ids": kept["former_ids"] + unpublished}}],
    )
    _decide(graph, "author", f"merge {' '.join(ids)}", [_places(stored_mentions(graph, nodes))])


def part_authors(graph: Graph, ids: Sequence[str]) -> None:
    parts = [
        _places(stored_mentions(graph, [node])) for node in graph.read("write/authors/stored", ids=list(ids))
    ]
    _decide(graph, "author", f"split {' '.join(ids)}", parts)


def split_author(graph: Graph, author: str, papers: Sequence[str]) -> None:
    places = _places(stored_mentions(graph, graph.read("write/authors/stored", ids=[author])))
    _split(graph, "author", author, places, [paper for _, paper in places], papers)


def merge_papers(graph: Graph, ids: Sequence[str]) -> None:
    _decide(
        graph, "paper", f"merge {' '.join(ids)}", [[each for key in ids for each in _records(graph, key)]]
    )


def part_papers(graph: Graph, ids: Sequence[str]) -> None:
    _decide(graph, "paper", f"split {' '.join(ids)}", [_records(graph, key) for key in ids])


def split_paper(graph: Graph, paper: str, keys: Sequence[str]) -> None:
    records = _records(graph, paper)
    _split(graph, "paper", paper, records, [key for key, _ in records], keys)


def withdraw(graph: Graph, number: int) -> None:
    if not (rows := graph.write("ledger/decisions/withdraw", number=number)):
        raise NotFoundError(f"There is no decision {number}. `collegium decisions` lists them.")
    _apply(graph, rows[0]["kind"], rows[0]["papers"])


def _split(graph: Graph, kind: str, whole: str, parts: Part, names: list[str], off: Sequence[str]) -> None:
    if strangers := [each for each in off if each not in names]:
        raise InputError(f"{whole} does not have {some(strangers)}. It has: {some(names, 10)}.")
    if set(off) == set(names):
        raise InputError(f"That would leave nothing of {whole}. Name only what belongs to the other {kind}.")
    sides = [
        [each for each, name in zip(parts, names, strict=True) if (name in off) == side]
        for side in (False, True)
    ]
    _decide(graph, kind, f"split {whole} --off {' --off '.join(off)}", sides)


def _places(mentions: list[Mention]) -> Part:
    return [(each.anchors()[0], each.work.id) for each in mentions]


def _records(graph: Graph, paper: str) -> Part:
    keys = {each.paper.key for each in Revision(graph, [paper]).versions.values() if each.node == paper}
    if not keys:
        raise InputError(f"Only an outputs table names {paper}. Give it the id of the paper there.")
    return [(key, key) for key in sorted(keys)]


def _decide(graph: Graph, kind: str, summary: str, parts: list[Part]) -> None:
    labels = [label for part in parts for label in [f"decision:{secrets.token_hex(8)}"] * len(part)]
    anchors = [anchor for part in parts for anchor, _ in part]
    papers = sorted({paper for part in parts for _, paper in part})
    graph.write(
        "ledger/decisions/decide", kind=kind, summary=summary, papers=papers, anchors=anchors, labels=labels
    )
    _apply(graph, kind, papers)


def _apply(graph: Graph, kind: str, papers: list[str]) -> None:
    mark_changed(graph, ["papers"])
    revision = Revision(graph, papers)
    if kind == "paper":
        write_papers(graph, revision.plan())
    else:
        authors = Authors(graph, around=list(revision.nodes))
        authors.write_mergers()
        authors.write_rest()
    follow_papers(graph)
