"""Store a user's merge or split, and resolve again what it concerns."""

import secrets
from collections.abc import Sequence
from itertools import combinations

from more_itertools import partition

from collegium.errors import InputError, NotFoundError
from collegium.etl.ledger.venue_folding import refold_venues
from collegium.etl.link.after_change import follow_papers
from collegium.etl.resolve.authors.mentions import CONFIRMED
from collegium.etl.resolve.authors.plan import AuthorPlan, stored_mentions
from collegium.etl.resolve.doubts import DoubtfulMerge
from collegium.etl.resolve.papers.plan import PaperPlanner
from collegium.etl.write.authors import AuthorWriter
from collegium.etl.write.papers import write_papers
from collegium.graph.client import Graph
from collegium.graph.header import mark_changed
from collegium.notices import Notice, some
from collegium.text import slug

# What a decision labels: mentions or records with their papers' ids, or a venue's namings as written.
Anchors = list[tuple[str, str]]


def merge(graph: Graph, kind: str, ids: Sequence[str]) -> None:
    whole = [anchor for key in ids for anchor in _anchors(graph, kind, key)]
    if kind == "author":
        _merge_nodes(graph, ids)
    _decide(graph, kind, "merge", ids, [whole])


def keep_apart(graph: Graph, kind: str, ids: Sequence[str]) -> None:
    _decide(graph, kind, "split", ids, [_anchors(graph, kind, key) for key in ids])


def split(graph: Graph, kind: str, whole: str, off: Sequence[str]) -> None:
    """`off` are some of an author's papers, of the keys of a paper's records, or of a venue's namings."""
    anchors = _anchors(graph, kind, whole)
    papers = [paper for _, paper in anchors]
    if unknown := [key for key in off if key not in papers]:
        raise InputError(Notice("identity.not_a_part", whole=whole, off=some(unknown), has=some(papers, 10)))
    if set(off) == set(papers):
        raise InputError(Notice("identity.nothing_left", whole=whole, kind=kind))
    staying, leaving = partition(lambda anchor: anchor[1] in off, anchors)
    _decide(graph, kind, "split_off", [whole, *off], [[*staying], [*leaving]])


def confirm(graph: Graph, author: str, papers: Sequence[str]) -> None:
    """Settle that these papers are the author's. Their other doubts stay open."""
    anchors, (node,) = _anchors(graph, "author", author), graph.read("resolve/authors/stored", ids=[author])
    theirs = [paper for _, paper in anchors]
    if unknown := [key for key in papers if key not in theirs]:
        raise InputError(Notice("identity.not_a_part", whole=author, off=some(unknown), has=some(theirs, 10)))
    doubted = {key for text in node["doubtful_merges"] or () for key in DoubtfulMerge.stored(text).papers}
    settled = [anchor for anchor in anchors if anchor[1] in papers or anchor[1] not in doubted]
    _decide(graph, "author", "confirm", [author, *papers], [settled])


def resolve_again(graph: Graph, papers: Sequence[str], released: Sequence[str] = ()) -> None:
    """Resolve the authors of these papers from what is stored, and write what differs."""
    if (plan := AuthorPlan(graph, around=papers, released=released)).changed or plan.moved or plan.mergers:
        mark_changed(graph, ["papers"])
    (writer := AuthorWriter(plan)).write_mergers(graph)
    writer.write_rest(graph)
    follow_papers(graph)


def withdraw(graph: Graph, number: int) -> None:
    if not (rows := graph.write("ledger/decisions/withdraw", number=number)):
        raise NotFoundError(Notice("identity.unknown_decision", number=number))
    _apply(graph, rows[0]["kind"], rows[0]["papers"], rows[0]["merged"])


def venue_namings(graph: Graph, venue: str) -> list[str]:
    return list(graph.read("ledger/venues/namings", id=venue)[0]["namings"])


def _anchors(graph: Graph, kind: str, key: str) -> Anchors:
    if kind == "venue":
        return [(slug(naming), naming) for naming in venue_namings(graph, key)]
    if kind == "author":
        mentions = stored_mentions(graph, graph.read("resolve/authors/stored", ids=[key]))
        return [(mention.anchors()[0], mention.work.id) for mention in mentions]
    versions = PaperPlanner(graph, [key]).versions.values()
    if not (records := {version.paper.key for version in versions if version.node == key}):
        raise InputError(Notice("identity.only_an_output", paper=key))
    return [(record, record) for record in sorted(records)]


def _merge_nodes(graph: Graph, ids: Sequence[str]) -> None:
    """Refuse authors who cannot be one, and merge those who are on no byline, as no label can hold them."""
    nodes = graph.read("resolve/authors/stored", ids=list(ids))
    for one, other in combinations(nodes, 2):
        if one["orcid"] and other["orcid"] and one["orcid"] != other["orcid"]:
            raise InputError(Notice("identity.two_orcids", one=one["id"], other=other["id"]))
        if both := {paper for paper, _ in one["bylines"]} & {paper for paper, _ in other["bylines"]}:
            raise InputError(Notice("identity.one_byline", one=one["id"], other=other["id"], paper=min(both)))
    kept = max(nodes, key=lambda node: len(node["bylines"]))
    unpublished = [node["id"] for node in nodes if not node["bylines"] and node is not kept]
    graph.write("write/authors/absorb", rows=[[key, kept["id"]] for key in unpublished])
    former = {"former_ids": kept["former_ids"] + unpublished}
    graph.write("write/authors/write", rows=[{"id": kept["id"], "properties": former}])


def _decide(graph: Graph, kind: str, action: str, ids: Sequence[str], parts: list[Anchors]) -> None:
    start = CONFIRMED if action == "confirm" else "decision"
    labels = [label for part in parts for label in [f"{start}:{secrets.token_hex(8)}"] * len(part)]
    anchors = [anchor for part in parts for anchor, _ in part]
    papers = sorted({paper for part in parts for _, paper in part if kind != "venue"})
    decision = {"kind": kind, "action": action, "ids": [*ids], "papers": papers}
    graph.write("ledger/decisions/decide", decision=decision | {"anchors": anchors, "labels": labels})
    _apply(graph, kind, papers)


def _apply(graph: Graph, kind: str, papers: list[str], released: Sequence[str] = ()) -> None:
    if kind == "venue":
        refold_venues(graph)
        return
    mark_changed(graph, ["papers"])
    planner = PaperPlanner(graph, papers)
    if kind == "paper":
        write_papers(graph, planner.plan())
        follow_papers(graph)
    else:
        resolve_again(graph, list(planner.nodes), released)
