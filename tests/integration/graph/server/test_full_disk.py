"""The home's server is kept from the failed write after which a reboot would damage its log."""

import pytest

from collegium.errors import HaltedError, StorageError
from collegium.graph.client import Graph
from collegium.graph.server import process
from collegium.service.admin import backups, database


def test_with_little_room_nothing_is_written_and_all_can_be_read(
    workspace, load, found, tmp_path, monkeypatch
):
    load(papers=[{"id": "a", "title": "Kilns"}])
    workspace.graph.run_as_typed("MATCH (p:Paper) SET p.year = 2020", {}, write=True)
    monkeypatch.setattr(process, "RESERVE_BYTES", 1 << 60)
    last = workspace.graph.last_change()
    with pytest.raises(StorageError, match=r"disk is full.*100 MB"):
        load(papers=[{"id": "b", "title": "Bones"}])
    with pytest.raises(StorageError):
        database.cypher(workspace, "CREATE (:Paper {id: 'c'})", write=True)
    assert backups.back_up(workspace, tmp_path / "elsewhere").nodes
    assert (found("MATCH (p:Paper) RETURN p.id"), workspace.graph.last_change()) == ({("a",)}, last)


def test_a_server_whose_write_failed_is_stopped_at_once(workspace, monkeypatch):
    def halted(*_, **__):
        raise HaltedError

    graph, stopped = workspace.graph, []
    monkeypatch.setattr(process.Server, "stop", lambda server: stopped.append(server.folder))
    monkeypatch.setattr(Graph, "_run", halted)
    with pytest.raises(HaltedError):
        graph.write("meta/mark_sample")
    assert stopped == [workspace.settings.home / "neo4j"]
