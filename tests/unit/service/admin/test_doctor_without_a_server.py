"""What `doctor` finds out about the machine and a stopped home."""

import shutil
import socket
from collections import namedtuple

import pytest

from collegium.graph.server.process import Server
from collegium.notices import Notice
from collegium.reports.admin import Check
from collegium.service.admin import doctor, machine_checks
from collegium.settings import Settings

NAMES = ["java", "memory", "disk", "ports", "neo4j", "gds", "format", "loads", "models"]


def finding(settings, name, **changed):
    """One check as text, after seeing that whatever is not well comes with a cure."""
    checks = {check.name: check for check in doctor.examine(settings.model_copy(update=changed))}
    assert [*checks] == NAMES
    assert all(check.mend for check in checks.values() if check.status in ("warning", "failed"))
    return f"{checks[name].status}: {checks[name].detail} {checks[name].mend}"


@pytest.fixture
def stopped(tmp_path):
    """Its cache is empty, so no check reads the jars."""
    return Settings(home=tmp_path / "home", cache=tmp_path / "cache")


def test_java_that_is_missing_or_cannot_start(stopped, monkeypatch, tmp_path):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Xnonsense")
    assert machine_checks.java(stopped).status == "failed"
    monkeypatch.setattr(machine_checks, "JAVA", tmp_path / "java")
    assert finding(stopped, "java").startswith("failed: Java does not run")


@pytest.mark.parametrize(
    ("sizes", "words"),
    [({"heap": "lots"}, "not a size"), ({"page_cache": "1k"}, "too small"), ({"heap": "900t"}, "exceed")],
)
def test_memory_that_cannot_be_had(stopped, sizes, words):
    check = machine_checks.memory(stopped.model_copy(update=sizes))
    assert check.status == "failed"
    assert words in check.detail


def test_a_disk_that_is_low_full_or_no_folder(stopped, monkeypatch):
    usage = namedtuple("usage", "free")
    for free, status in ((5 << 30, "ok"), (500 << 20, "warning"), (0, "failed")):
        monkeypatch.setattr(shutil, "disk_usage", lambda _, free=free: usage(free))
        assert machine_checks.disk(stopped).status == status
    stopped.home.touch()
    assert "is not a folder" in finding(stopped, "disk")


def test_a_fixed_port_that_is_taken(stopped):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert finding(stopped, "ports", bolt_port=port).startswith(f"failed: Port {port} is taken")


def test_a_stopped_home_tells_how_it_ended(stopped):
    server = Server(stopped)
    server.log_file.parent.mkdir(parents=True)
    server.log_file.write_text("Terminating due to java.lang.OutOfMemoryError: Java heap space")
    assert "Raise COLLEGIUM_HEAP" in finding(stopped, "memory")
    assert finding(stopped, "neo4j").startswith("warning: Its last start failed")
    (server.folder / "data" / "databases").mkdir(parents=True)
    assert finding(stopped, "neo4j").startswith("failed: The password is lost")


def test_a_notices_text_is_the_finding_and_its_advice_the_cure():
    halted = Notice("neo4j.halted")
    check = Check.of("neo4j", "failed", Notice("doctor.own_server_fails", cause=halted))
    assert (check.detail, check.mend) == (halted, "Check the server, NEO4J_URI and its login.")
    assert Check.of("models", "failed", Notice("doctor.models_damaged", files="a")) == Check(
        "models", "failed", "Damaged: a.", "Run `collegium build --all`."
    )
    assert Check.of("ports", "ok", Notice("doctor.ports_free")).mend is None
