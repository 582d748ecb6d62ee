"""Write the rows of the tables that describe nodes, but for papers, and tell the nodes their load."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from collegium.etl.ledger.loads import DELETED_LABS, Rows
from collegium.etl.resolve.institutions import write_hierarchy
from collegium.etl.resolve.known_keys import current_ids
from collegium.etl.write import committees, labs, patents
from collegium.etl.write.venues import write_venues
from collegium.graph.client import Graph
from collegium.reports.loads import CatalogueJoin


@dataclass
class Written:
    ids: list[str] = field(default_factory=list)  # of the nodes that are yet to be told their load
    refused: dict[int, str] = field(default_factory=dict)  # why, by the record's place
    joins: list[CatalogueJoin] = field(default_factory=list)


def write_rows(graph: Graph, rows: Rows) -> Written:
    written = _WRITERS[rows.kind](graph, rows, rows.records) or Written([row.key for row in rows.records])
    graph.write_batches(
        "write/stamp", written.ids, kind=rows.kind, conference=rows.conference or "", load=rows.load
    )
    return written


def changed_by(kind: str) -> list[str]:
    """The tables whose revisions rows of this kind mark."""
    return ["labs", "outputs", "outcomes"] if kind == DELETED_LABS else [kind]


def _outputs(graph: Graph, rows: Rows, outputs: list[Any]) -> Written:
    known = current_ids(graph, "Paper", (output.key for output in outputs if output.kind == "paper"))
    outputs = [output.model_copy(update={"id": known.get(output.key, output.id)}) for output in outputs]
    return Written([output.key for output in outputs], labs.write_outputs(graph, outputs))


def _patents(graph: Graph, rows: Rows, documents: list[Any]) -> Written:
    refused, numbers = patents.write_patents(graph, documents), {document.key for document in documents}
    families = graph.stream("write/patents/known")
    return Written([row["id"] for row in families if numbers.intersection(row["numbers"])], refused)


# A writer that returns nothing has written a node for each record's key.
_WRITERS: dict[str, Callable[[Graph, Rows, list[Any]], Written | None]] = {
    "venues": lambda graph, rows, records: Written(joins=write_venues(graph, records, rows.load)),
    "institutions": lambda graph, rows, records: Written(write_hierarchy(graph, records)),
    "labs": lambda graph, rows, records: labs.write_labs(graph, records, replacing=rows.edit),
    DELETED_LABS: lambda graph, rows, records: labs.delete_labs(graph, records),
    "outputs": _outputs,
    "patents": _patents,
    "demands": lambda graph, rows, records: labs.write_demands(graph, records, replacing=rows.edit),
    "submissions": lambda graph, rows, records: committees.write_submissions(
        graph, rows.conference or "", records
    ),
    "reviewers": lambda graph, rows, records: committees.write_reviewers(
        graph, rows.conference or "", records
    ),
}
