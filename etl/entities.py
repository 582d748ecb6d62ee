"""What the writers of several tables share: properties, names and bylines."""

from collections.abc import Iterable
from typing import Any

from collegium.etl.identity import Identities
from collegium.graph.connection import Row
from collegium.records import Person, Record
from collegium.text import slug


def properties(record: Record, *left_out: str) -> dict[str, Any]:
    """The record's plain values. Absent ones are left out, so they never erase what the graph has."""
    return {
        name: value for name, value in record if name not in {"id", *left_out} and value not in (None, [])
    }


def named(names: Iterable[str | None]) -> list[Row]:
    """One row for each distinct name, spelled in mixed case if it ever is."""
    spellings = sorted(set(filter(None, names)), key=lambda name: (name.isupper(), name), reverse=True)
    return [{"id": key, "name": name} for key, name in {slug(name): name for name in spellings}.items()]


def byline(people: list[Person], identities: Identities) -> list[Row]:
    """Each author once, at their first position, with the ids of the institutions they gave."""
    rows: dict[str, Row] = {}
    for position, person in enumerate(people, 1):
        author = identities[person].id
        row = rows.setdefault(author, {"id": author, "position": position, "institutions": []})
        row["institutions"] = list(dict.fromkeys([*row["institutions"], *map(slug, person.affiliations)]))
        if person.countries:
            row["countries"] = list(dict.fromkeys([*row.get("countries", ()), *person.countries]))
    return list(rows.values())
