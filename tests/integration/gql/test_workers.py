"""Several workers serve one graph. A single server routes as a cluster does, and gives the same bookmarks."""

import re

import pytest

from collegium.graph.client import Graph
from collegium.graph.server.process import Server
from collegium.service.workspace import Workspace

from support.api import Api


@pytest.fixture
def worker(workspace):
    """With connections of its own, by a `neo4j://` address."""
    server = Server(workspace.settings)
    login = {"neo4j_uri": server.uri.replace("bolt:", "neo4j:"), "neo4j_password": server.password}
    with Workspace(type(workspace.settings)(home=workspace.settings.home, **login)) as routed:
        assert Api.of(routed)("{ papers { totalCount } }") == {"totalCount": 0}
        yield Api.of(routed)


def bookmarks_of_reads(caplog):
    """Of each transaction that the driver sent to a reader."""
    begun = (line for line in caplog.messages if "C: BEGIN" in line and "'mode': 'r'" in line)
    return [set(re.findall(r"FB:[^']+", line)) for line in begun]


def latest_bookmark(workspace):
    with workspace.graph.driver.session(database="neo4j") as session:
        session.run("MATCH (n) RETURN count(n)").consume()
        return set(session.last_bookmarks().raw_values)


def test_a_read_goes_to_a_reader_that_has_what_another_process_wrote(workspace, load, worker, caplog):
    before = latest_bookmark(workspace)
    load(papers=[{"id": "new", "title": "Kilns"}])
    with caplog.at_level("DEBUG", "neo4j"):
        assert worker('{ paper(id: "new") { title } }') == {"title": "Kilns"}
    assert bookmarks_of_reads(caplog) == [latest_bookmark(workspace)] != [before]


def test_a_request_that_waited_for_a_job_reads_what_the_job_wrote(workspace, load, worker, caplog):
    load("C", 2024, submissions=[{"id": "s", "title": "Kilns"}], reviewers=[{"name": "Ann"}])
    with caplog.at_level("DEBUG", "neo4j"):
        worker("""mutation { setBid(conference: "C", paper: "s", reviewer: "Ann", bid: "yes") { id }
            assign(conference: "C", perPaper: 1, maxLoad: 1) { assignments { paper } } }""")
    assert bookmarks_of_reads(caplog)[-1] == latest_bookmark(workspace)


def test_a_request_reads_the_header_once(sample, monkeypatch):
    api, reads, read = Api.of(sample), [], Graph.read_latest
    monkeypatch.setattr(Graph, "read_latest", lambda *arguments: reads.append(1) or read(*arguments))
    assert api('{ journals(title: "silicon anodes") { name } stale { step } builtAnswers }')
    assert len(reads) == 1
