"""Turn a query's values into plain JSON for people to read, which loses Neo4j's types."""

import math
from typing import Any

from neo4j import graph as entities
from neo4j import spatial, time

from collegium.graph.typed_values import iso_text


def plain(value: Any) -> Any:
    match value:
        case entities.Node():
            return {"labels": sorted(value.labels), "properties": plain(dict(value))}
        case entities.Relationship():
            return {"type": value.type, "properties": plain(dict(value))}
        case entities.Path():
            return {"nodes": plain(value.nodes), "relationships": plain(value.relationships)}
        case time.Date() | time.Time() | time.DateTime() | time.Duration():
            return iso_text(value)
        case spatial.Point():
            return {"srid": value.srid, "coordinates": list(value)}
        case dict():
            return {name: plain(item) for name, item in value.items()}
        case list() | tuple() | bytes():
            return [plain(item) for item in value]
        case float() if not math.isfinite(value):
            return None
        case None | str() | int() | float():
            return value
    return str(value)
