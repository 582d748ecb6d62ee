"""Choose the writer for the rows of a table other than `papers`, and stamp their nodes with their load."""

from collections.abc import Callable
from dataclasses import dataclass, field

from collegium.etl.ledger.entries import DELETED_LABS, Rows
from collegium.etl.resolve.lookup import current_ids
from collegium.etl.write import labs
from collegium.etl.write.archives import write_archive
from collegium.etl.write.committees import write_reviewers, write_submissions
from collegium.etl.write.institutions import write_hierarchy
from collegium.etl.write.venues import write_venues
from collegium.graph.client import Graph
from collegium.reports.loads import CatalogueJoin
from collegium.tables.declarations import ARCHIVES
from collegium.tables.records import Output, Patent


@dataclass
class Written:
    ids: list[str] = field(default_factory=list)  # of the nodes that are yet to be told their load
    refused: dict[int, str] = field(default_factory=dict)  # why, by the record's place
    joins: list[CatalogueJoin] = field(default_factory=list)


def write_rows(graph: Graph, rows: Rows) -> Written:
    written = _WRITERS[rows.kind](graph, rows) or Written([row.key for row in rows.records])
    graph.write_batches(
        "write/stamp", written.ids, kind=rows.kind, conference=rows.conference or "", load=rows.load
    )
    return written


def changed_by(kind: str) -> list[str]:
    """The tables whose revisions rows of this kind mark."""
    return ["labs", "outputs", "outcomes"] if kind == DELETED_LABS else [kind]


def _outputs(graph: Graph, outputs: list[Output]) -> Written:
    known = current_ids(graph, "Paper", (output.key for output in outputs if output.kind == "paper"))
    outputs = [output.model_copy(update={"id": known.get(output.key, output.id)}) for output in outputs]
    return Written([output.key for output in outputs], labs.write_outputs(graph, outputs))


def _patents(graph: Graph, documents: list[Patent]) -> Written:
    refused, numbers = labs.write_patents(graph, documents), {document.key for document in documents}
    families = graph.stream("write/patents/known")
    return Written([row["id"] for row in families if numbers.intersection(row["numbers"])], refused)


def _archive(graph: Graph, rows: Rows) -> Written:
    """Its nodes are not told their loads, since an undo finds them by the ledger's rows."""
    write_archive(graph, rows.conference or "", rows.records)
    return Written()


# A writer that returns nothing has written a node for each record's key.
_WRITERS: dict[str, Callable[[Graph, Rows], Written | None]] = {
    "venues": lambda graph, rows: Written(joins=write_venues(graph, rows.records, rows.load)),
    "institutions": lambda graph, rows: Written(write_hierarchy(graph, rows.records)),
    "labs": lambda graph, rows: labs.write_labs(graph, rows.records, replacing=rows.edit),
    DELETED_LABS: lambda graph, rows: labs.delete_labs(graph, rows.records),
    "outputs": lambda graph, rows: _outputs(graph, rows.records),
    "patents": lambda graph, rows: _patents(graph, rows.records),
    "demands": lambda graph, rows: labs.write_demands(graph, rows.records, replacing=rows.edit),
    "submissions": lambda graph, rows: write_submissions(graph, rows.conference or "", rows.records),
    "reviewers": lambda graph, rows: write_reviewers(graph, rows.conference or "", rows.records),
    ARCHIVES.name: _archive,
}
