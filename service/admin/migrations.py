"""Migrate a graph from each released format to the present one."""

from collegium.graph import schema
from collegium.graph.client import Graph


def upgrade(graph: Graph) -> None:
    schema.upgrade(graph, {6: _to_format_6})


def _to_format_6(graph: Graph) -> None:
    # Imported here, since every command opens the graph and nearly none migrates it.
    from collegium.etl.ledger.adopting import migrate_from_format_5
    from collegium.etl.ledger.erase.from_tables import scrub_tables
    from collegium.etl.ledger.erase.scrubbing import Erasures
    from collegium.etl.ledger.retyping import retype_papers
    from collegium.etl.ledger.undoing_venues import refold_venues

    migrate_from_format_5(graph)
    if erasures := Erasures.stored(graph):  # in format 5 they missed bids, conflicts and collaborators
        scrub_tables(graph, erasures)
    refold_venues(graph)  # format 5 kept the editions of a conference apart
    retype_papers(graph)
