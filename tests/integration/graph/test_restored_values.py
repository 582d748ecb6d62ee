"""A restore gives back each value as Neo4j itself spells it, which the driver's objects do not show."""

from datetime import date, datetime

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.service.admin import backups

NANOSECONDS = st.integers(0, 10**9 - 1)
WHOLE = st.integers(-(2**63), 2**63 - 1)
SPAN = st.integers(-(10**9), 10**9)
OFFSETS = st.sampled_from(["Z", "+00:00", "-00:30", "+05:45", "-18:00", "+18:00"])
ZONES = st.sampled_from(["UTC", "Etc/UTC", "GMT", "Europe/London", "Europe/Berlin", "Asia/Shanghai"])
MOMENTS = st.datetimes(datetime(1, 1, 3), datetime(9999, 12, 29)).map(lambda at: at.isoformat("T", "seconds"))
CLOCKS = st.builds("{:%H:%M:%S}.{:09}".format, st.times(), NANOSECONDS)
REALS = st.floats(allow_nan=False, allow_infinity=False)
LONGITUDES, LATITUDES = st.floats(-180, 180), st.floats(-90, 90)

# Cypher that makes a value of each type from `v`, and what `v` can be.
TYPES = {
    "boolean": ("v", st.booleans()),
    "integer": ("v", WHOLE),
    "float": ("v", st.floats()),
    "string": ("v", st.text()),
    "date": ("date(v)", st.dates().map(date.isoformat)),
    "local_time": ("localtime(v)", CLOCKS),
    "time": ("time(v)", st.builds("{}{}".format, CLOCKS, OFFSETS)),
    "local_datetime": ("localdatetime(v)", st.builds("{}.{:09}".format, MOMENTS, NANOSECONDS)),
    "offset_datetime": ("datetime(v)", st.builds("{}.{:09}{}".format, MOMENTS, NANOSECONDS, OFFSETS)),
    "zoned_datetime": ("datetime(v)", st.builds("{}.{:09}[{}]".format, MOMENTS, NANOSECONDS, ZONES)),
    "twice_that_night": (
        "datetime({epochSeconds: v, timezone: 'Europe/Berlin'})",
        st.integers(1635638400, 1635645600),
    ),
    "duration": (
        "duration(v)",
        st.fixed_dictionaries(dict.fromkeys(["months", "days", "seconds", "nanoseconds"], SPAN)),
    ),
    "plane": ("point(v)", st.fixed_dictionaries({"x": REALS, "y": REALS})),
    "space": ("point(v)", st.fixed_dictionaries({"x": REALS, "y": REALS, "z": REALS})),
    "map": ("point(v)", st.fixed_dictionaries({"longitude": LONGITUDES, "latitude": LATITUDES})),
    "globe": (
        "point(v)",
        st.fixed_dictionaries({"longitude": LONGITUDES, "latitude": LATITUDES, "height": REALS}),
    ),
}
VALUES = st.fixed_dictionaries(
    {name: st.tuples(values, st.lists(values, max_size=3)) for name, (_, values) in TYPES.items()}
    | {"bytes": st.binary()}
)
STORE = "CREATE (node:Thing)-[tie:TIE]->(node) SET node.bytes = $bytes, {}, tie = properties(node)".format(
    ", ".join(
        f"node.{name} = [v IN [${name}[0]] | {made}][0], node.{name}s = [v IN ${name}[1] | {made}]"
        for name, (made, _) in TYPES.items()
    )
)
SPELL = """
MATCH (node:Thing)-[tie]->() UNWIND [properties(node), properties(tie)] AS stored UNWIND keys(stored) AS name
RETURN name, valueType(stored[name]) AS type, [value IN [] + stored[name] | toString(value)] AS text
ORDER BY name
"""


@settings(
    max_examples=40,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(VALUES)
def test_every_value_comes_back_as_it_was(workspace, tmp_path, values):
    workspace.graph.write_together(["MATCH (node:Thing) DETACH DELETE node", STORE], values)
    before = workspace.graph.read_text(SPELL, {})
    assert len(before) == 2 * (2 * len(TYPES) + 1)
    backups.back_up(workspace, path := tmp_path / "graph.backup")
    backups.restore(workspace, path, force=True)
    assert workspace.graph.read_text(SPELL, {}) == before


@pytest.mark.parametrize(
    "value", ["date('-0500-01-01')", "time(datetime('1800-01-01T00:00[Europe/Berlin]'))"]
)
def test_a_value_that_the_driver_cannot_keep_is_refused_by_name(workspace, tmp_path, value):
    workspace.graph.write_together([f"CREATE (:Thing {{dug: {value}}})"], {})
    with pytest.raises(InputError, match="'dug' has a value"):
        backups.back_up(workspace, tmp_path / "graph.backup")
    assert not [*tmp_path.iterdir()]
