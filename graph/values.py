"""Properties as JSON and back, with their types kept. Neo4j stores no maps, so a map can tag a type."""

from typing import Any

import pytz  # type: ignore[import-untyped]  # the driver's own kind of zone
from neo4j.spatial import CartesianPoint, Point, WGS84Point
from neo4j.time import Date, DateTime, Duration, Time

from collegium.graph.connection import Row

_PLAIN = {str, int, float, bool}
_GEOGRAPHIC = (4326, 4979)


def to_json(properties: Row) -> Row:
    return {name: value if type(value) in _PLAIN else _tagged(value) for name, value in properties.items()}


def from_json(properties: Row) -> Row:
    return {name: value if type(value) in _PLAIN else _typed(value) for name, value in properties.items()}


def _tagged(value: Any) -> Any:
    match value:
        case list():
            return value if value and type(value[0]) in _PLAIN else [*map(_tagged, value)]
        case DateTime() if zone := getattr(value.tzinfo, "zone", None):
            return {"datetime": value.iso_format(), "zone": zone}
        case DateTime() | Date() | Time():
            return {type(value).__name__.lower(): value.iso_format()}
        case Duration():
            return {"duration": [value.months, value.days, value.seconds, value.nanoseconds]}
        case Point():
            return {"point": [*value], "srid": value.srid}
        case bytes() | bytearray():
            return {"bytes": value.hex()}
    raise ValueError(f"a property has the type {type(value).__name__}")


def _typed(value: Any) -> Any:
    match value:
        case list():
            return (
                value if len(types := {*map(type, value)}) == 1 and types < _PLAIN else [*map(_typed, value)]
            )
        case {"datetime": str(text), "zone": str(zone)}:
            return DateTime.from_iso_format(text).astimezone(pytz.timezone(zone))
        case {"datetime": str(text)}:
            return DateTime.from_iso_format(text)
        case {"date": str(text)}:
            return Date.from_iso_format(text)
        case {"time": str(text)}:
            return Time.from_iso_format(text)
        case {"duration": [months, days, seconds, nanoseconds]}:
            return Duration(months=months, days=days, seconds=seconds, nanoseconds=nanoseconds)
        case {"point": list(coordinates), "srid": srid}:
            return (WGS84Point if srid in _GEOGRAPHIC else CartesianPoint)(coordinates)
        case {"bytes": str(text)}:
            return bytes.fromhex(text)
    raise ValueError("a property has no type that Neo4j stores")
