"""Short versions of the trials in benchmarks/."""

import subprocess
import sys
from importlib import import_module

import pytest
from support import ROOT

from collegium.errors import GraphError
from collegium.graph.analytics import projections
from collegium.graph.analytics.projections import projection
from collegium.service.build import building

BENCHMARKS = ROOT / "benchmarks"
PAPERS = 200
PROJECTED = "CALL gds.graph.list() YIELD graphName RETURN graphName"
PROJECT = "CALL gds.graph.project($name, '*', '*')"
KILLED_WHILE_PROJECTING = f"""
import os, sys
from collegium.graph.projections import projection
from collegium.service.workspace import Workspace
with projection(graph := Workspace.at(sys.argv[1]).graph, 1, 1) as name:
    graph.read_text({PROJECT!r}, {{"name": name}})
    os._exit(0)
"""


@pytest.fixture
def trial(workspace, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    return import_module("trials").Trial(workspace, tmp_path, PAPERS)


def test_a_killed_load_is_finished_by_the_next(trial):
    assert [faults for _, faults in import_module("kills").kills(trial, {"load": 2})] == [[], []]


def test_a_second_writer_says_that_it_waits_and_nothing_is_lost(trial):
    findings = import_module("two_writers").two_writers(trial, PAPERS, [("load", "more")])
    assert [*findings] == [("load during load", [])]


def test_a_full_disk_is_named_and_nothing_is_lost():
    script = [sys.executable, BENCHMARKS / "full_disk.py", f"--papers={PAPERS}", "--only", "load", "backup"]
    done = subprocess.run(script, capture_output=True, text=True)
    if done.returncode == 77:
        pytest.skip(done.stderr.strip())
    assert done.stdout.endswith("2 of 2 passed\n"), done.stdout + done.stderr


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
