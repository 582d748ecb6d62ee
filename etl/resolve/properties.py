"""Turn a record into the properties of its node."""

from typing import Any

from collegium.tables.records import Record


def properties(record: Record, *left_out: str) -> dict[str, Any]:
    """The record's plain values. Absent ones are left out, so they never erase what the graph has."""
    left_out = ("id", *left_out)
    return {name: value for name, value in record if name not in left_out and value not in (None, [])}
