"""Names for projections in GDS, which holds each in Neo4j's heap until it is dropped.

A name tells which process made it, so that what a killed one left can be told from what another is using.
"""

import math
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from collegium.errors import GraphError
from collegium.graph.client import Graph
from collegium.text import fingerprint

ABANDONED_HOURS = 24  # for those of another machine, whose processes cannot be seen
MOST_OF_HEAP = 0.5  # making a projection, and an algorithm on it, can take as much again


@contextmanager
def projection(graph: Graph, nodes: int, relationships: int) -> Iterator[str]:
    """A name for one of at most this size, which is freed at the end."""
    machine = f"collegium-{fingerprint(socket.gethostname())}-"
    for row in graph.read("analytics/projections/list", hours=ABANDONED_HOURS):
        name = row["name"]
        if row["old"] or (name.startswith(machine) and not psutil.pid_exists(int(name.split("-")[2]))):
            graph.read("analytics/projections/drop", name=name)
    _require_room(graph, nodes, relationships)
    name = f"{machine}{os.getpid()}-{secrets.token_hex(4)}"
    try:
        yield name
    finally:
        graph.read("analytics/projections/drop", name=name)


def _require_room(graph: Graph, nodes: int, relationships: int) -> None:
    """Out of memory, Neo4j would stop, and every answer with it."""
    (estimate,) = graph.read("analytics/projections/estimate", nodes=nodes, relationships=relationships)
    if estimate["share"] > MOST_OF_HEAP:
        raise GraphError(
            f"A network of {nodes:,} nodes and {relationships:,} ties does not fit Neo4j's heap. Set "
            f"COLLEGIUM_HEAP to {math.ceil(2 * estimate['bytes'] / MOST_OF_HEAP / 2**30)}g or more, run "
            "`collegium db stop`, and build again."
        )
