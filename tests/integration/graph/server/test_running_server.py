"""A server that runs, and the errors of one that cannot start or be reached."""

import socket
import stat

import httpx
import pytest

from collegium.graph.server.process import Server
from collegium.service.admin import database


def test_a_fixed_port_that_is_taken_is_named(command, new_home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert (
            f"Port {port} is taken"
            in command("stats", home=new_home, status=1, COLLEGIUM_BOLT_PORT=port).stderr
        )


def test_a_cache_that_java_cannot_read_is_named(command, tmp_path):
    refused = command("db", "start", status=1, COLLEGIUM_CACHE=str(tmp_path / "🏺"))
    assert "has 🏺. Set COLLEGIUM_CACHE" in refused.stderr


def test_a_failed_start_shows_its_cause(command, new_home):
    assert "-Xmxlots" in command("db", "start", home=new_home, status=1, COLLEGIUM_HEAP="lots").stderr
    failed = command("db", "start", home=new_home, status=1, COLLEGIUM_PAGE_CACHE="1k")
    assert "cache" in failed.stderr.splitlines()[-1].lower()


def test_the_server_is_private_and_silent(workspace, found):
    server = Server(workspace.settings)
    addresses = {port.laddr.ip for port in server.process().net_connections() if port.status == "LISTEN"}
    assert {address.removeprefix("::ffff:") for address in addresses} == {"127.0.0.1"}
    assert stat.S_IMODE(server.password_file.stat().st_mode) == 0o600
    assert found(
        "SHOW SETTINGS YIELD name, value "
        "WHERE name IN ['dbms.usage_report.enabled', 'client.allow_telemetry'] RETURN value"
    ) == {("false",)}


def test_browser_is_served(workspace):
    assert "Neo4j Browser" in httpx.get(database.status(workspace).browser, trust_env=False).text


def test_a_named_server_is_used_in_place_of_the_homes(command, workspace, load, tmp_path):
    load(papers=[{"title": "One"}])
    server = Server(workspace.settings)
    login = {"NEO4J_URI": server.uri, "NEO4J_USERNAME": "neo4j", "NEO4J_PASSWORD": server.password}
    assert command("stats", "--json", **login)["nodes"] == {"Paper": 1}
    command("db", "stop", **login)
    assert command("db", "status", "--json", **login)["running"]
    assert not (tmp_path / "unused" / "neo4j").exists()

    (line,) = command("stats", status=1, **login | {"NEO4J_PASSWORD": "wrong"}).stderr.splitlines()
    assert "NEO4J_PASSWORD" in line


@pytest.mark.parametrize("listening", [False, True])
def test_a_server_that_is_absent_or_mute_gives_one_line(command, listening):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        uri = f"bolt://127.0.0.1:{port.getsockname()[1]}"
        (line,) = command("stats", status=1, NEO4J_URI=uri).stderr.splitlines()
    assert f"{uri} cannot be reached" in line
