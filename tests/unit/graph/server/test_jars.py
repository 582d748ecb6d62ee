import hashlib
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from collegium.errors import GraphError
from collegium.graph.server import jars
from collegium.graph.server.mirror import MavenRepository, repository
from collegium.settings import Settings

CONTENT = {"org/a/a.jar": b"a" * 50_000, "org/neo4j/gds/b.jar": b"b" * 50_000}


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setattr("pooch.core.time", SimpleNamespace(sleep=lambda _: None))  # between retries
    state = SimpleNamespace(fault=None, requests=Counter())

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests[path := self.path[1:]] += 1
            body, fault = CONTENT[path], state.fault if "gds" in path else None
            self.send_response(404 if fault == "absent" else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write({"cut": body[:100], "tampered": body.upper()}.get(fault, body))

        def log_message(self, *_):
            pass

    lock = tmp_path / "jars.lock"
    lock.write_text(
        "".join(f"{hashlib.sha256(body).hexdigest()}  {path}\n" for path, body in CONTENT.items())
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        settings = Settings(cache=tmp_path / "cache", maven_mirror=f"http://127.0.0.1:{server.server_port}/")
        state.install = lambda: jars.install(settings, lock)
        yield state
        server.shutdown()


def installed(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("*/*")}


def test_two_installs_at_once_download_each_jar_once(mirror):
    with ThreadPoolExecutor() as pool:
        (folder,) = set(pool.map(lambda _: mirror.install(), range(2)))
    assert list(installed(folder).values()).count(CONTENT["org/a/a.jar"]) == 1
    assert installed(folder).keys() == {"lib/a.jar", "plugins/b.jar"}
    assert set(mirror.requests.values()) == {1}


@pytest.mark.parametrize(
    ("fault", "message"), [("cut", "b.jar from 127"), ("tampered", "checksum"), ("absent", "HTTP 404")]
)
def test_a_failed_download_is_named_and_goes_on_from_there(mirror, fault, message):
    mirror.fault = fault
    with pytest.raises(GraphError, match=message):
        mirror.install()
    mirror.fault = None
    assert installed(mirror.install())["plugins/b.jar"] == CONTENT["org/neo4j/gds/b.jar"]
    assert mirror.requests["org/a/a.jar"] == 1


def test_damage_and_the_leftovers_of_a_killed_download_are_mended(mirror):
    folder = mirror.install()
    before = installed(folder)
    (folder / "lib/a.jar").write_bytes(b"damaged")
    (folder / "lib/tmp1234").write_bytes(b"half")
    assert installed(mirror.install()) == before


def test_mavens_mirror_and_login_are_honoured(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("MIRROR_PASSWORD", "secret")
    monkeypatch.delenv("COLLEGIUM_MAVEN_MIRROR", raising=False)
    (tmp_path / ".m2").mkdir()
    (tmp_path / ".m2/settings.xml").write_text("""
        <settings xmlns="urn:maven">
          <mirrors>
            <mirror><id>no</id><mirrorOf>*,!central</mirrorOf><url>https://other.example</url></mirror>
            <mirror><id>ours</id><mirrorOf>*</mirrorOf><url>https://mirror.example</url></mirror>
          </mirrors>
          <servers>
            <server><id>ours</id><username>me</username><password>${env.MIRROR_PASSWORD}</password></server>
          </servers>
        </settings>""")
    assert repository(Settings()) == MavenRepository("https://mirror.example", ("me", "secret"))
    assert repository(Settings(maven_mirror="https://u:p@own.example")).host == "own.example"
