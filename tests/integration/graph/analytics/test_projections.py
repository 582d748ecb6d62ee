"""Projections in GDS are dropped when their process has died, and refused if they would not fit."""

import subprocess
import sys

import pytest

from collegium.errors import GraphError
from collegium.graph.analytics import projections
from collegium.graph.analytics.projections import projection
from collegium.service.build import building

PROJECTED = "CALL gds.graph.list() YIELD graphName RETURN graphName"
PROJECT = "CALL gds.graph.project($name, '*', '*')"
KILLED_WHILE_PROJECTING = f"""
import os, sys
from collegium.graph.analytics.projections import projection
from collegium.service.workspace import Workspace
with projection(graph := Workspace.at(sys.argv[1]).graph, 1, 1) as name:
    graph.read_text({PROJECT!r}, {{"name": name}})
    os._exit(0)
"""


def test_a_build_drops_the_projections_of_the_dead_alone(workspace, load, found, monkeypatch):
    load(papers=[{"title": "A"}])
    graph, strangers = workspace.graph, {("an-analyst's",), ("collegium-elsewhere-1-0",)}
    with projection(graph, 1, 1) as live:
        for (name,) in (*strangers, (live,)):
            graph.read_text(PROJECT, {"name": name})
        subprocess.run([sys.executable, "-c", KILLED_WHILE_PROJECTING, workspace.settings.home], check=True)
        assert len(found(PROJECTED)) == 4
        building.build(workspace, ["citations"])
        assert found(PROJECTED) == {*strangers, (live,)}
    monkeypatch.setattr(projections, "ABANDONED_HOURS", 0)
    building.build(workspace, ["citations"])
    assert found(PROJECTED) == {("an-analyst's",)}
    graph.read("analytics/projections/drop", name="an-analyst's")


def test_a_projection_that_would_not_fit_is_refused_with_the_heap_that_it_needs(workspace, found):
    with (
        pytest.raises(GraphError, match=r"COLLEGIUM_HEAP to \d\d+g"),
        projection(workspace.graph, 10**8, 10**9),
    ):
        pass
    assert not found(PROJECTED)
