import json
from datetime import UTC

from neo4j.time import DateTime
from neo4j.vector import Vector

from collegium.graph.values import from_json, plain, to_json


def test_the_first_releases_utc_is_an_offset():
    released = {"created": {"datetime": "2026-12-31T12:31:48.408000000+00:00", "zone": "UTC"}}
    assert from_json(released)["created"].tzinfo is UTC


def test_a_vector_of_a_later_neo4j_is_kept():
    properties = {"small": Vector([1, -2], "i8"), "real": Vector([0.5], "f32")}
    assert repr(from_json(json.loads(json.dumps(to_json(properties))))) == repr(properties)


def test_an_offset_west_of_greenwich_keeps_its_half_hour():
    text = "2020-01-02T03:04:05.000000006-03:30"
    assert plain(moment := DateTime.from_iso_format(text)) == text
    assert to_json({"at": moment}) == {"at": {"datetime": text}}
