"""A home's server under an awkward path, and with a damaged log. A start is slow, so each test does much."""

import os
import shutil

import httpx
import pytest

from collegium.errors import DamagedLogError, InputError
from collegium.graph.analytics.pagerank import has_gds
from collegium.graph.server import jars
from collegium.graph.server.importer import importing
from collegium.graph.server.process import Server
from collegium.service.admin import database, doctor
from collegium.service.admin.salvaging import salvage
from collegium.service.workspace import Workspace
from collegium.settings import read_settings


def test_gds_browser_and_the_importer_work_under_any_letters(tmp_path, monkeypatch):
    installed, user = jars.install(read_settings()), tmp_path / "josé 张三"
    for part in ("lib", "plugins"):
        shutil.copytree(installed / part, user / "cache" / "neo4j" / installed.name / part)
    monkeypatch.setenv("COLLEGIUM_CACHE", str(user / "cache"))
    monkeypatch.setenv("LANG", "xx_YY.UTF-8")  # not installed, as is usual in a container
    home = Workspace.at(user / "home")
    try:
        with importing(home.graph, server := Server(home.settings)) as draft:
            draft.nodes("Paper").add(["p"], {"id": "p", "title": "陶器"})
        assert database.cypher(home, "MATCH (p:Paper) RETURN p.title AS title") == [{"title": "陶器"}]
        assert has_gds(home.graph)
        for page in ("", "collegium/guide.html"):
            assert httpx.get(server.browser_url + page, trust_env=False).status_code == 200
    finally:
        database.stop(home)


def test_a_cache_that_java_cannot_read_is_named(command, tmp_path):
    refused = command("db", "start", status=1, COLLEGIUM_CACHE=str(tmp_path / "🏺"))
    assert "has 🏺. Set COLLEGIUM_CACHE" in refused.stderr


def test_a_torn_log_is_recovered_and_a_damaged_one_is_cut_only_on_request(new_home, command):
    server = Server(new_home.settings)
    log = server.folder / "data/transactions/neo4j/neostore.transaction.db.0"

    def write_and_kill(*papers):
        """The log's size before each paper."""
        sizes = []
        for paper in papers:
            new_home.graph.check()
            sizes.append(log.stat().st_size)
            new_home.graph.write_together(["CREATE (:Paper {id: $id})"], {"id": paper})
        new_home.close()
        server.process().kill()
        while server.process():
            pass
        return sizes

    def papers():
        return database.cypher(new_home, "MATCH (p:Paper) WITH p ORDER BY p.id RETURN collect(p.id) AS ids")[
            0
        ]["ids"]

    os.truncate(log, write_and_kill("a", "b")[1] + 40)
    assert papers() == ["a"]
    assert not [*server.folder.glob("data/**/*.zip")]
    with pytest.raises(InputError, match="nothing to salvage"):
        salvage(new_home, accept_loss=True)

    start = write_and_kill("c", "d", "e")[1]
    with log.open("r+b") as file:
        file.seek(start + 60)
        file.write(b"\xa5" * 40)
    damaged = log.read_bytes()
    with pytest.raises(DamagedLogError, match="db salvage"):
        papers()
    (finding,) = (check for check in doctor.examine(new_home.settings) if check.name == "neo4j")
    assert (finding.status, "db salvage" in finding.mend) == ("failed", True)
    assert "--accept-loss" in command("db", "salvage", home=new_home, status=1).stderr
    assert (log.read_bytes(), server.process()) == (damaged, None)

    assert command("db", "salvage", "--accept-loss", "--json", home=new_home)["bytes"] == len(damaged) - start
    assert papers() == ["a", "c"]
    assert "fail_on_corrupted_log_files=true" in (server.folder / "conf/neo4j.conf").read_text()
