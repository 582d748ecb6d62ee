"""Derive archived papers again from the ledger, after an undo or an erasure."""

from collections.abc import Collection

from more_itertools import map_reduce

from collegium.etl.ledger.entries import stored_rows
from collegium.etl.write.archives import write_archive
from collegium.graph.client import Graph
from collegium.tables.declarations import ARCHIVES


def withdraw_archive(graph: Graph, load: str, conference: str) -> None:
    loads = [*stored_rows(graph, [ARCHIVES.name], conference)]
    given = {paper.key for rows in loads if rows.load == load for paper in rows.records}
    graph.write_batches("archives/remove", [*given], conference=conference)
    for rows in (rows for rows in loads if rows.load != load):
        write_archive(graph, conference, [paper for paper in rows.records if paper.key in given])


def rewrite_archives(graph: Graph, papers: Collection[tuple[str | None, str]]) -> None:
    """Each paper is given by its conference and key."""
    for conference, keys in map_reduce(papers, lambda paper: paper[0], lambda paper: paper[1], set).items():
        graph.write_batches("archives/remove", [*keys], conference=conference)
        for rows in stored_rows(graph, [ARCHIVES.name], conference):
            write_archive(graph, conference or "", [paper for paper in rows.records if paper.key in keys])
