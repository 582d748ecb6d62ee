"""A harvest loads its pages into the graph."""

import gzip
import json
from functools import partial
from pathlib import Path

import pytest

from collegium.errors import RemoteError
from collegium.service.admin import backups
from collegium.service.data import harvesting, loading
from collegium.service.data.erase.erasure import erase
from collegium.service.workspace import Workspace
from collegium.settings import Settings

from support.api import Api
from support.openalex import FREE, PAID, TODAY, orcid, serving, work


@pytest.fixture
def server(monkeypatch):
    yield from serving(monkeypatch)


def test_a_harvest_builds_a_graph_and_loads_what_an_earlier_one_left(server, workspace, found):
    settings = Settings(**dict(workspace.settings) | {"openalex_url": server.url})
    with Workspace(settings) as home:
        server.script = [None, None, (400, {"error": "No"})]
        with pytest.raises(RemoteError, match="Run the command again"):
            harvesting.harvest_openalex(home, institution="I1")
        assert harvesting.harvest_openalex(home, institution="North University").fetched == 150
        assert harvesting.harvest_openalex(home, institution="I1").load is None
    assert found("MATCH (p:Paper) RETURN count(p), sum(COUNT { (p)-[:CITES]->() })") == {(250, 249)}


@pytest.mark.parametrize("setback", ["undo", "restore", "released"])
def test_pages_whose_load_is_gone_are_loaded_again_and_the_latest_record_wins(
    server, workspace, load, found, tmp_path, setback
):
    server.works = [work(1), work(2)]
    load(venues=[{"name": "Kiln Studies"}])
    backups.back_up(workspace, backup := tmp_path / "graph.backup")
    with Workspace(Settings(**dict(workspace.settings) | {"openalex_url": server.url})) as home:
        harvest = partial(harvesting.harvest_openalex, home, institution="I1", api_key=PAID)
        first = harvest()
        server.works[0] = work(1, updated=TODAY) | {"title": "Kiln number one"}
        harvest()
        server.works = []
        if setback == "undo":
            loading.undo(home, first.load.id)
        elif setback == "restore":
            backups.restore(home, backup, force=True)
        else:  # the first release counted its loaded pages, whether or not their loads stood
            loading.undo(home, first.load.id)
            note = Path(first.folder, ".state.json")
            note.write_text(
                json.dumps({"pages": 2, "loaded": 2, "current": str(TODAY), "latest": str(TODAY)})
            )
        assert ("Kiln number 2",) not in found("MATCH (p:Paper) RETURN p.title")
        again = harvest()
        assert (again.fetched, again.load.loaded, again.load.rejected) == (0, {"papers": 3}, [])
        assert harvest().load is None
    assert found("MATCH (p:Paper) RETURN p.title") == {("Kiln number one",), ("Kiln number 2",)}


def test_a_later_harvest_keeps_no_page_with_an_erased_person(server, workspace, load):
    load(papers=[{"title": "Kilns", "authors": [{"name": "Ann Lee7", "orcid": orcid(7)}]}])
    erase(workspace, [orcid(7)])
    with Workspace(Settings(**dict(workspace.settings) | {"openalex_url": server.url})) as home:
        harvesting.harvest_openalex(home, institution="I1", limit=100)
    (page,) = workspace.settings.home.glob("harvests/*/page-*")
    text = gzip.decompress(page.read_bytes()).decode()
    assert [number for number in (6, 7, 8) if orcid(number) in text] == [6, 8]


def test_a_job_harvests_and_another_proposes_groups(server, workspace, found):
    with Workspace(Settings(**dict(workspace.settings) | {"openalex_url": server.url})) as home:
        client = Api.of(home)
        job = client.ended(client('mutation { startHarvest(works: {institution: "I1"}) { id } }'))
        assert (job["error"], job["result"]["fetched"]) == (None, 250)
        groups = client.ended(client("mutation { startGroups(minMembers: 1000) { id } }"))
    assert found("MATCH (p:Paper) RETURN count(p)") == {(250,)}
    assert (groups["errorCode"], "No 1000 authors" in groups["error"]) == ("NOT_READY", True)


def test_the_command_takes_orcids_from_a_file(server, workspace, command, tmp_path):
    (tmp_path / "staff.csv").write_text(f"name;orcid\nAnn;https://orcid.org/{orcid(1)}\nBo;{orcid(2)}\n")
    environment = {"COLLEGIUM_OPENALEX_URL": server.url, "OPENALEX_API_KEY": FREE}
    arguments = ("harvest", "openalex", "--orcids", "staff.csv", "--orcid", orcid(3))
    assert "3 ORCIDs: 3" in command(*arguments, home=workspace, **environment).stdout
    assert server.asked[0]["api_key"] == FREE
