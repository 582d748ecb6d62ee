"""Harvests from a server on the loopback interface that follows OpenAlex's documentation."""

import base64
import gzip
import json
import logging
import threading
from datetime import UTC, date, datetime, timedelta
from email.utils import format_datetime
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from support.api import Api

from collegium.errors import InputError, NotFoundError, RemoteError
from collegium.etl.harvest import api
from collegium.etl.harvest.pages import Harvest
from collegium.etl.harvest.queries import resolve
from collegium.service.admin import backups
from collegium.service.data import harvesting, loading
from collegium.service.data.erase.erasure import erase
from collegium.service.workspace import Workspace
from collegium.settings import Settings

FREE, PAID = "free-key/1", "paid-key"
TODAY = datetime.now(UTC).date()
ENTITIES = {
    "institutions": [
        {"id": "I1", "display_name": "North University", "external": "ror:012abcd34"},
        {"id": "I2", "display_name": "North University Hospital"},
    ],
    "topics": [{"id": "T1", "display_name": "Ancient Pottery"}],
    "sources": [{"id": "S1", "display_name": "Kiln Studies", "external": "issn:1234-567X"}],
}


def orcid(number):
    return f"0000-0002-{number:04}-0000"


def work(number, published=date(2015, 1, 1), updated=date(2020, 1, 1), authors=1):
    people = (number + 1000 * place for place in range(authors))
    return {
        "id": f"https://openalex.org/W{number}",
        "title": f"Kiln number {number}",
        "publication_year": published.year,
        "publication_date": str(published),
        "updated_date": f"{updated}T00:00:00",
        "authorships": [
            {"author": {"display_name": f"Ann Lee{each}", "orcid": f"https://orcid.org/{orcid(each)}"}}
            for each in people
        ],
        "referenced_works": [f"https://openalex.org/W{number - 1}"],
    }


FILTERS = {
    "authorships.institutions.lineage": lambda work, value: value == "I1",
    "topics.id": lambda work, value: value == "T1",
    "primary_location.source.id": lambda work, value: value == "S1",
    "authorships.author.orcid": lambda work, value: any(
        each["author"]["orcid"] in value.split("|") for each in work["authorships"]
    ),
    "publication_year": lambda work, value: (
        (work["publication_year"] - int(value[1:])) * (1 if value[0] == ">" else -1) > 0
    ),
    "from_publication_date": lambda work, value: work["publication_date"] >= value,
    "from_updated_date": lambda work, value: work["updated_date"] >= value,
}


class OpenAlex(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        self.server.asked.append(query)
        scripted = self.server.script.pop(0) if self.server.script else None
        status, body, *headers = scripted or self.answer(address.path.strip("/"), query)
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def answer(self, path, query):
        if query.get("api_key") not in (None, FREE, PAID):
            return 401, {"error": "Unauthorized", "message": f"{query['api_key']} is no valid key"}
        kind, _, wanted = path.partition("/")
        known = self.server.works if kind == "works" else ENTITIES[kind]
        if wanted:
            found = [each for each in known if wanted in (each["id"].split("/")[-1], each.get("external"))]
            return (200, found[0]) if found else (404, b"<html>Not found</html>")
        if not 1 <= int(query.get("per_page", 25)) <= 100:
            return 400, {"error": "Pagination error"}
        if kind != "works":
            found = [each for each in known if query["search"].lower() in each["display_name"].lower()]
            return 200, {"meta": {"count": len(found)}, "results": found}
        return self.page(query)

    def page(self, query):
        filters = [each.split(":", 1) for each in query["filter"].split(",")]
        if any(name not in FILTERS or value.count("|") >= 100 for name, value in filters):
            return 400, {"error": "Invalid filter"}
        if "from_updated_date" in dict(filters) and query.get("api_key") != PAID:
            return 403, {"error": "Forbidden", "message": "This filter needs a Premium subscription"}
        found = [w for w in self.server.works if all(FILTERS[name](w, value) for name, value in filters)]
        start = 0 if query["cursor"] == "*" else int(base64.b64decode(query["cursor"]))
        end = start + int(query["per_page"])
        results = [w | {"authorships": w["authorships"][:100]} for w in found[start:end]]
        cursor = base64.b64encode(str(end).encode()).decode() if results else None
        return 200, {"meta": {"count": len(found), "next_cursor": cursor}, "results": results}

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), OpenAlex) as server:
        server.works, server.asked, server.script, server.waits = [*map(work, range(1, 251))], [], [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(api, "sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def ask(server):
    def query(orcids=(), years=(None, None), **named):
        named = dict.fromkeys(("institution", "topic", "journal")) | named
        return resolve(api.Api(server.url), named, orcids, *years)

    return query


@pytest.fixture
def fetch(server, ask, tmp_path):
    """Fetch as a new process would, and give the numbers of the works that were not yet loaded."""
    journal = ask(journal="S1")

    def run(key=FREE, query=journal, **options):
        harvest = Harvest(api.Api(server.url, key), query, tmp_path / "pages")
        harvest.fetch(**options)
        lines = []
        for pages in harvest.unloaded(["load"]):
            lines += (line for page in pages for line in gzip.decompress(page.read_bytes()).splitlines())
            harvest.mark_loaded("load", pages)
        run.works = list(map(json.loads, lines))
        return [int(each["id"].rpartition("W")[2]) for each in run.works]

    server.asked.clear()
    return run


@pytest.mark.parametrize(
    ("what", "spellings", "expected"),
    [
        ("institution", ["north university", "i1", "https://ror.org/012abcd34", "012ABCD34"], "lineage:I1"),
        ("topic", ["Pottery", "https://openalex.org/T1"], "topics.id:T1"),
        ("journal", ["Kiln Studies", "1234-567x", "1234567X", "S1"], "source.id:S1"),
    ],
)
def test_names_and_ids_give_the_same_filter(ask, what, spellings, expected):
    assert all(ask(**{what: spelling}).filters[0].endswith(expected) for spelling in spellings)


@pytest.mark.parametrize(
    ("asked", "error", "message"),
    [
        ({"institution": "North"}, InputError, "I1 North University .*; I2 North University Hospital"),
        ({"institution": "South"}, NotFoundError, "no institution called 'South'"),
        ({"journal": "S9"}, NotFoundError, "no journal S9"),
        ({"orcids": ["0000-1"]}, InputError, "not an ORCID"),
        ({"topic": "T1", "years": (2020, 2010)}, InputError, "is after"),
        ({}, InputError, "Name an institution"),
    ],
)
def test_what_names_nothing_or_several_is_refused(ask, asked, error, message):
    with pytest.raises(error, match=message):
        ask(**asked)


def test_pages_are_followed_to_the_empty_one_at_the_end(server, fetch):
    assert fetch() == list(range(1, 251))
    assert [each["api_key"] for each in server.asked] == [FREE] * 4


def test_many_orcids_are_asked_for_in_groups_and_within_the_years(server, fetch, ask):
    server.works[0] = work(1, published=date(2014, 12, 31))
    assert fetch(query=ask(map(orcid, range(1, 121)), years=(2015, 2015))) == list(range(2, 121))


def test_an_empty_page_with_a_cursor_is_not_the_end_and_endless_ones_are_an_error(server, fetch):
    empty = (200, {"meta": {"next_cursor": "MA=="}, "results": []})
    server.script = [empty]
    assert len(fetch()) == 250
    server.script = [empty] * 20
    with pytest.raises(RemoteError, match="do not advance"):
        fetch()


def test_passing_faults_are_waited_out(server, fetch):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    server.script = [
        (500, b"<html>Oops</html>"),
        (403, {"error": "Rate limit exceeded"}),
        (200, b'{"meta": {', ("Content-Length", 500)),
        (200, {"error": "Try later"}),
        (429, {"error": "Slow down"}, ("Retry-After", "90")),
        (503, b"", ("Retry-After", soon)),
    ]
    assert len(fetch()) == 250
    assert server.waits == sorted(server.waits)
    assert server.waits[4:] == pytest.approx([90, 200], abs=15)


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([(500, b"")] * api.ATTEMPTS, "failed 8 times: 500"),
        ([(429, {"error": "Daily limit"}, ("Retry-After", "7200"))], "wait of 120 minutes"),
        ([(429, {}, ("X-RateLimit-Remaining", "0"), ("X-RateLimit-Reset", "3600"))], "wait of 60 minutes"),
        (
            [(400, {"error": "Invalid filter", "message": "Unknown field"})],
            "400 Invalid filter: Unknown field",
        ),
    ],
)
def test_a_harvest_that_was_stopped_resumes_at_its_cursor(server, fetch, faults, message):
    server.script = [None, *faults]
    with pytest.raises(RemoteError, match=message):
        fetch()
    server.asked.clear()
    assert fetch() == list(range(1, 251))
    assert "*" not in [each["cursor"] for each in server.asked]


def test_a_limit_stops_early_and_a_stale_cursor_starts_again(server, fetch):
    assert len(fetch(limit=50)) == 100
    assert fetch(limit=50)[0] == 101
    server.script = [(400, {"error": "Invalid cursor"})]
    assert len(fetch()) == 250


@pytest.mark.parametrize(("key", "new"), [(PAID, [7, 251]), (FREE, [251]), ("", [251])])
def test_a_later_harvest_fetches_what_is_new(server, fetch, key, new):
    fetch(key)
    assert fetch(key) == []
    server.works[6] = work(7, updated=TODAY)
    server.works.append(work(251, published=TODAY - timedelta(days=30), updated=TODAY))
    assert fetch(key) == new
    assert len(fetch(key, full=True)) == 251
    assert server.waits == []


def test_a_free_key_gets_changes_to_older_works_within_a_month(server, fetch, tmp_path):
    fetch()
    note = tmp_path / "pages/.state.json"
    note.write_text(json.dumps(json.loads(note.read_text()) | {"current": str(TODAY - timedelta(days=30))}))
    server.works[6] |= {"is_retracted": True}
    assert 7 in fetch()
    assert fetch() == []


def test_a_byline_that_the_list_cuts_is_fetched_whole(server, fetch):
    server.works = [work(1, authors=130)]
    fetch()
    assert len(fetch.works[0]["authorships"]) == 130


def test_the_key_is_in_no_message_and_no_file(server, fetch, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    server.script = [(500, {"error": f"Failed for {FREE}, or free-key%2F1"})]
    fetch()
    with pytest.raises(RemoteError, match=r"401 .*\*\*\* is no valid key.*OPENALEX_API_KEY"):
        fetch("wrong-key")
    assert "free-key" not in caplog.text
    assert "free-key" not in json.dumps(fetch.works) + (tmp_path / "pages/.state.json").read_text()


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
