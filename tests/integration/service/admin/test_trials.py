"""Short versions of the trials in benchmarks/."""

import subprocess
import sys
from importlib import import_module

import pytest

from support import ROOT

BENCHMARKS = ROOT / "benchmarks"
PAPERS = 200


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
