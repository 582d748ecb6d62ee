"""Convert Neo4j's values to JSON and back. Neo4j stores no maps, so a map can tag a property's type."""

import math
from collections.abc import Sequence
from datetime import UTC
from typing import Any

import pytz  # type: ignore[import-untyped]  # the driver's own kind of zone
from neo4j import graph as entities
from neo4j.spatial import CartesianPoint, Point, WGS84Point
from neo4j.time import Date, DateTime, Duration, Time
from neo4j.vector import Vector

from collegium.graph.client import GraphRow
from collegium.notices import Notice

_PLAIN = {str, int, float, bool}
_GEOGRAPHIC = (4326, 4979)


def to_json(properties: GraphRow) -> GraphRow:
    return {
        name: value if type(value) in _PLAIN else _tagged(name, value) for name, value in properties.items()
    }


def from_json(properties: GraphRow) -> GraphRow:
    return {name: value if type(value) in _PLAIN else _typed(value) for name, value in properties.items()}


def plain(value: Any) -> Any:
    """A query's value as plain JSON for people to read, which loses Neo4j's types."""
    match value:
        case entities.Node():
            return {"labels": sorted(value.labels), "properties": plain(dict(value))}
        case entities.Relationship():
            return {"type": value.type, "properties": plain(dict(value))}
        case entities.Path():
            return {"nodes": plain(value.nodes), "relationships": plain(value.relationships)}
        case Date() | Time() | DateTime() | Duration():
            return iso_text(value)
        case Point():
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


def with_offsets(name: str, value: Any, seconds: Sequence[int | None]) -> Any:
    """Give times the offsets that were stored, since the driver mistakes an offset of 0 for the zone UTC."""
    if isinstance(value, list):
        return [with_offsets(name, item, [offset]) for item, offset in zip(value, seconds, strict=True)]
    if any(offset % 60 for offset in seconds if offset):
        raise ValueError(Notice("backups.value_not_kept", name=name))
    return value.replace(tzinfo=UTC) if isinstance(value, DateTime) and seconds[0] == 0 else value


def iso_text(value: Date | Time | DateTime | Duration) -> str:
    """The driver's `iso_format` is not enough: it writes a datetime's offset of -03:30 as -04:30."""
    if not isinstance(value, DateTime):
        return value.iso_format()
    offset = value.to_native().isoformat(timespec="seconds")[len("2000-01-01T00:00:00") :]
    return value.replace(tzinfo=None).iso_format() + offset


def _tagged(name: str, value: Any) -> Any:
    match value:
        case list():
            return value if value and type(value[0]) in _PLAIN else [_tagged(name, item) for item in value]
        case DateTime() if zone := getattr(value.tzinfo, "zone", None):
            return {"datetime": iso_text(value), "zone": zone, "named": True}
        case DateTime() | Date() | Time():
            return {type(value).__name__.lower(): iso_text(value)}
        case Duration():
            return {"duration": [value.months, value.days, value.seconds, value.nanoseconds]}
        case Point():
            return {"point": [*value], "srid": value.srid}
        case bytes() | bytearray():
            return {"bytes": value.hex()}
        case Vector():
            return {"vector": value.raw().hex(), "type": value.dtype.value}
    raise ValueError(Notice("backups.value_not_kept", name=name))


def _typed(value: Any) -> Any:
    match value:
        case list():
            types = {*map(type, value)}
            return value if len(types) == 1 and types < _PLAIN else [*map(_typed, value)]
        # Without "named", the first release's backups say "UTC" for an offset of 0.
        case {"datetime": str(text), "zone": str(zone)} if zone != "UTC" or "named" in value:
            return DateTime.from_iso_format(text).astimezone(pytz.timezone(zone))
        case {"datetime": str(text)}:
            moment = DateTime.from_iso_format(text)
            return moment.replace(tzinfo=UTC) if moment.tzinfo is pytz.UTC else moment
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
        case {"vector": str(text), "type": dtype}:
            return Vector.from_bytes(bytes.fromhex(text), dtype)
    raise ValueError(Notice("backups.unknown_type"))
