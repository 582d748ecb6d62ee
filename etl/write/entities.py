"""What the writers of several tables share: properties and bylines."""

from collections.abc import Mapping
from typing import Any

from collegium.etl.resolve.authors.members import Identities
from collegium.graph.client import Graph, Row
from collegium.tables.records import Person, Record


def properties(record: Record, *left_out: str) -> dict[str, Any]:
    """The record's plain values. Absent ones are left out, so they never erase what the graph has."""
    return {
        name: value for name, value in record if name not in {"id", *left_out} and value not in (None, [])
    }


def byline(people: list[Person], identities: Identities, places: Mapping[str, list[str]]) -> list[Row]:
    """Each author once, at their first position, with the ids of the institutions they gave."""
    rows: dict[str, Row] = {}
    for position, person in enumerate(people, 1):
        author = identities[person].id
        row = rows.setdefault(author, {"id": author, "position": position, "affiliations": []})
        row["affiliations"] = list(dict.fromkeys([*row["affiliations"], *person.affiliations]))
        row["institutions"] = list(dict.fromkeys(key for name in row["affiliations"] for key in places[name]))
        if person.countries:
            row["countries"] = list(dict.fromkeys([*row.get("countries", ()), *person.countries]))
    return list(rows.values())


def replace_people(graph: Graph, query: str, former: str, rows: list[Row], **parameters: Any) -> None:
    """Write rows that replace their nodes' people, and remove the `former` whom nothing names now."""

    def write(inside: Graph) -> None:
        before = inside.ids(former, ids=[row["id"] for row in rows], **parameters)
        inside.write_batches(query, rows, **parameters)
        inside.write_batches("write/authors/prune", before)

    graph.transaction(write)
