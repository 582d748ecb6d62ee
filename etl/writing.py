"""Write the rows of any table but `papers`, and tell the nodes which load they came from."""

from dataclasses import dataclass, field
from typing import Any

from collegium.answers.reports import CatalogueJoin
from collegium.etl import conference, pairs, patents, transfer
from collegium.etl.citations import link_citations
from collegium.etl.identity.finding import current_ids
from collegium.etl.institutions import write_hierarchy
from collegium.etl.inventors import link_patents
from collegium.etl.ledger.loads import Rows
from collegium.etl.venues.writing import write_venues
from collegium.graph.analytics import label_uncounted
from collegium.graph.connection import Graph


@dataclass
class Written:
    refused: dict[int, str] = field(default_factory=dict)  # why, by the record's place
    joins: list[CatalogueJoin] = field(default_factory=list)


def write_rows(graph: Graph, rows: Rows) -> Written:
    name, written = rows.conference or "", Written()
    batch: list[Any] = rows.records
    ids = [record.key for record in batch]
    match rows.kind:
        case "venues":
            written.joins = write_venues(graph, batch, rows.load)
        case "institutions":
            ids = write_hierarchy(graph, batch)
        case "labs":
            transfer.write_labs(graph, batch)
        case "outputs":
            known = current_ids(graph, "Paper", (each.key for each in batch if each.kind == "paper"))
            batch = [each.model_copy(update={"id": known.get(each.key, each.id)}) for each in batch]
            written.refused, ids = transfer.write_outputs(graph, batch), [each.key for each in batch]
        case "patents":
            written.refused, numbers = patents.write_patents(graph, batch), set(ids)
            ids = [row["id"] for row in graph.stream("patents/known") if numbers.intersection(row["numbers"])]
        case "demands":
            transfer.write_demands(graph, batch)
        case "outcomes":
            written.refused = transfer.write_outcomes(graph, batch)
        case "submissions":
            conference.write_submissions(graph, name, batch)
        case "reviewers":
            conference.write_reviewers(graph, name, batch)
        case "bids" | "conflicts":
            written.refused = pairs.write_pairs(graph, name, rows.kind, batch)
    if rows.kind not in ("venues", "outcomes", "bids", "conflicts"):
        graph.write_batches("ledger/stamp", ids, kind=rows.kind, conference=name, load=rows.load)
    return written


def follow_papers(graph: Graph, *, linking: bool = True) -> int:
    """Bring all that rests on the papers up to date, and return the number of new citations."""
    linked = link_citations(graph) if linking else 0
    label_uncounted(graph)
    _remove_unused(graph)
    link_patents(graph)
    return linked


def _remove_unused(graph: Graph) -> None:
    """Delete the venues and institutions that nothing names, as after a merge or an undone load."""
    graph.write("ledger/prune_venues")
    places = {row["id"]: row for row in graph.stream("ledger/institutions")}
    used = {key for key, row in places.items() if row["kept"]}.union(graph.ids("ledger/named_institutions"))
    while above := {parent for key in used & places.keys() for parent in places[key]["parents"]} - used:
        used |= above
    graph.write_batches("institutions/delete", list(places.keys() - used))
