"""Names for projections in GDS, which holds each in Neo4j's heap until it is dropped.

A name tells which process made it, so that what a killed one left can be told from what another is using.
"""

import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from collegium.graph.connection import Graph
from collegium.text import fingerprint

ABANDONED_HOURS = 24  # for those of another machine, whose processes cannot be seen


@contextmanager
def projection(graph: Graph) -> Iterator[str]:
    """A name for one, which is freed at the end."""
    machine = f"collegium-{fingerprint(socket.gethostname())}-"
    for row in graph.read("projections/list", hours=ABANDONED_HOURS):
        name = row["name"]
        if row["old"] or (name.startswith(machine) and not psutil.pid_exists(int(name.split("-")[2]))):
            graph.read("projections/drop", name=name)
    name = f"{machine}{os.getpid()}-{secrets.token_hex(4)}"
    try:
        yield name
    finally:
        graph.read("projections/drop", name=name)
