"""Collegium from Python: `with Collegium() as graph: graph.journals("A title").frame()`."""

from collegium.service.api.client import Collegium
from collegium.service.api.records import Records

__all__ = ["Collegium", "Records"]
