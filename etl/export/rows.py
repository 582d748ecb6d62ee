"""Read the graph back as the rows that would load it."""

import json
from collections.abc import Iterator
from typing import Any

from collegium.etl.resolve.authors.mentions import ERASED
from collegium.graph.client import Graph, GraphRow
from collegium.tables.declarations import ARCHIVES, LOADED_TABLES
from collegium.tables.fields import Person
from collegium.tables.listings import OWN_SOURCE


def table_rows(graph: Graph, table: str, conference: str | None = None) -> Iterator[GraphRow]:
    """A table's rows, with their columns in order and without absent values."""
    rows: Iterator[GraphRow]
    match table:
        case "papers" | ARCHIVES.name:
            rows = map(_paper, graph.stream(f"export/{table}", conference=conference))
        case "institutions":
            rows = _institutions(graph)
        case _:
            found = graph.stream(f"export/{table}", conference=conference, own_source=OWN_SOURCE)
            rows = (result["row"] for result in found)
    return (
        _filled({name: row.get(name) for name in LOADED_TABLES[table].record.model_fields}) for row in rows
    )


def _paper(found: GraphRow) -> GraphRow:
    paper: GraphRow = found["paper"]
    venue, keys = found["venue"] or {}, paper.get("reference_keys", [])
    fallbacks = paper.get("reference_fallbacks") or [""] * len(keys)
    counts = zip(paper.get("citation_years", ()), paper.get("citation_counts", ()), strict=True)
    return paper | {
        "venue": venue.get("name"),
        "issn": venue.get("issn"),
        "venue_abbreviations": venue.get("abbreviations"),
        "authors": _byline(found["byline"]),
        "references": [[key, other] if other else key for key, other in zip(keys, fallbacks, strict=True)],
        "citations_by_year": [f"{year}:{count}" for year, count in counts],
    }


def _byline(places: list[tuple[str, GraphRow]]) -> list[GraphRow]:
    """An empty place is kept, so that those after it keep their positions."""
    people = {}
    for author, place in places:
        told = place | {"id": author}
        people[place["position"]] = {name: told.get(name) for name in Person.model_fields}
    return [people.get(position, {"name": ERASED}) for position in range(1, max(people, default=0) + 1)]


def _institutions(graph: Graph) -> Iterator[GraphRow]:
    for found in graph.stream("export/institutions"):
        yield from map(json.loads, found["listings"])


def _filled(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _filled(item) for name, item in value.items() if item not in (None, [])}
    return list(map(_filled, value)) if isinstance(value, list) else value
