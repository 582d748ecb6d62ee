"""The tools for assistants, on the sample. `test_confidentiality.py` calls them as each role."""

import asyncio
import json
import os
import re
import signal
import subprocess
import time
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from collegium import limits
from collegium.gql.assistants.tools import tools_of
from collegium.service.admin import database, tokens
from collegium.service.build import building
from collegium.service.data import demo
from collegium.service.data.changes import list_changes
from collegium.service.labs import ask as labs
from collegium.service.workspace import Workspace

from support.api import Api, serving
from support.assistants import ACCEPTS, call_tool, post

SECRET = "quokka"  # a word of the manuscript and the demand, which must be kept nowhere
TITLE = f"{demo.MANUSCRIPT.title} {SECRET}"


@pytest.fixture(scope="module")
def tour(sample):
    return demo.tour(sample)


@pytest.fixture(scope="module")
def api(sample, tour):
    return Api.of(sample)


@pytest.fixture(scope="module")
def server(sample, tmp_path_factory):
    log = tmp_path_factory.mktemp("assistants") / "log"
    with serving(sample, log) as (_, api):
        yield api.http, log


@asynccontextmanager
async def over_http(http, **options):
    headers = {"Authorization": http.headers["Authorization"]}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=300, trust_env=False) as sender,
        Client(
            streamable_http_client(str(http.base_url.join("/mcp")), http_client=sender), **options
        ) as client,
    ):
        yield client


def over_stdio(program, sample, *arguments, **options):
    arguments = ["mcp", "--home", str(sample.settings.home), *arguments]
    return Client(
        StdioServerParameters(command=str(program), args=arguments, env=dict(os.environ)), **options
    )


async def converse(connection, tour):
    """Ask as an assistant would, with no id but those that a result gave. The client checks the schemas."""
    called = set()

    async def ask(tool, **arguments):
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        assert len(result.content[0].text) <= limits.TOOL_CHARACTERS
        called.add(tool)
        return result.structured_content

    async with connection as client:
        listed = (await client.list_tools()).tools
        conference = (await ask("describe_graph"))["conferences"][0]["name"]
        (paper,) = (await ask("search", text=tour.assignments[0].title, types=["SUBMISSION"], top=1))[
            "search"
        ]
        panel = (await ask("get_assignments", conference=conference, paper=paper["id"]))["rows"]
        conflicts = (await ask("get_conflicts", conference=conference, paper=paper["id"]))["rows"]
        assert (len(panel), panel[0]["title"]) == (3, paper["caption"])
        assert {row["paper"] for row in conflicts} == {paper["id"]}
        assert not {row["reviewer"] for row in conflicts} & {pair["reviewer"] for pair in panel}

        best = (await ask("find_reviewers", title=TITLE, year=2025))["reviewers"]["experts"][0]
        others = await ask("find_reviewers", title=TITLE, year=2025, authors=[{"name": best["name"]}])
        assert best["id"] not in {expert["id"] for expert in others["reviewers"]["experts"]}
        work = (await ask("get_node", id=best["evidence"][0]["id"]))["paper"]
        assert best["id"] in {edge["node"]["id"] for edge in work["authors"]["edges"]}

        journal = (await ask("find_journals", title=TITLE))["journals"]["matches"][0]
        assert (journal["name"], len(journal["evidence"]) > 0) == (tour.journals[0].name, True)
        star = (await ask("find_stars"))["stars"][0]
        assert (await ask("get_star", author=star["id"]))["star"]["name"] == tour.stars[0].name
        lab = (await ask("find_labs", text=f"{tour.demand} {SECRET}"))["labs"][0]
        assert (lab["id"], len(lab["evidence"]) > 0) == (tour.labs[0].id, True)
        assert "lab_portfolio" in {query["name"] for query in (await ask("list_queries"))["queries"]}
        assert (await ask("run_query", name="lab_portfolio", parameters={"lab": lab["id"]}))["rows"]
        with pytest.raises(MCPError, match="There is no tool 'assign'"):
            await client.call_tool("assign", {})
    assert called == {tool.name for tool in listed} == tools_of("administrator").keys()
    assert {(tool.annotations.read_only_hint, bool(tool.output_schema)) for tool in listed} == {(True, True)}


def stored(sample):
    properties = "MATCH (n) RETURN sum(size(keys(n))) AS properties"
    return database.stats(sample), database.cypher(sample, properties), list_changes(sample, 1)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_sdks_client_calls_every_tool_over_http(server, sample, tour, mode):
    (http, log), before = server, stored(sample)
    asyncio.run(converse(over_http(http, mode=mode), tour))
    assert stored(sample) == before
    assert ('"tool": "find_labs"' in log.read_text(), SECRET in log.read_text()) == (True, False)


def test_the_sdks_client_calls_every_tool_over_stdio(program, sample, tour):
    before = stored(sample)
    asyncio.run(converse(over_stdio(program, sample), tour))
    assert stored(sample) == before


def test_a_role_and_a_language_hold_on_stdio(program, sample):
    async def ask():
        async with over_stdio(
            program, sample, "--role", "reader", "--language", "zh", mode="legacy"
        ) as client:
            return await client.call_tool("get_assignments", {"conference": "SampleConf"})

    assert re.match("FORBIDDEN: .*会议主席", asyncio.run(ask()).content[0].text)


def test_a_chair_needs_a_conference(command):
    assert "go together" in command("mcp", "--role", "chair", status=2).stderr


@pytest.mark.parametrize("end", ["input", "signal"])
def test_stdio_prints_only_messages_starts_no_graph_unasked_and_ends(program, tmp_path, end):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "a", "version": "1"}}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([program, "mcp", "--home", tmp_path / "home"], text=True, **pipes) as process:
        message = json.dumps({"jsonrpc": "2.0", "id": 7, "method": "initialize", "params": hello})
        print("not JSON", message, sep="\n", file=process.stdin, flush=True)
        replies = (json.loads(line) for line in process.stdout)
        assert (
            next(reply for reply in replies if reply["id"] == 7)["result"]["serverInfo"]["name"]
            == "collegium"
        )
        process.stdin.close() if end == "input" else process.terminate()
        assert process.wait(60) == (0 if end == "input" else -signal.SIGTERM)
        assert ([*replies], "Traceback" in process.stderr.read()) == ([], False)
    assert not (tmp_path / "home/neo4j").exists()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 400),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Authorization": "Bearer no"}, 401),
    ],
)
def test_http_stands_behind_the_gate(server, headers, status):
    assert post(server[0], "tools/list", headers=headers).status_code == status


@pytest.mark.parametrize("kind", ["application/json", "multipart/form-data"])
def test_a_body_is_limited(api, kind):
    body = b" " * (limits.REQUEST_BYTES + 1)
    assert api.http.post("/mcp", content=body, headers=ACCEPTS | {"Content-Type": kind}).status_code == 413


def test_a_revoked_token_is_refused_at_once(workspace):
    api = Api.of(workspace, "reader")
    assert post(api.http, "tools/list").status_code == 200
    tokens.revoke_token(workspace, "reader 0")
    assert post(api.http, "tools/list").status_code == 401


def error(api, tool, **arguments):
    (found,) = call_tool(api, tool, arguments)["errors"]
    return f"{found['extensions']['code']}: {found['message']}"


def test_a_call_is_timed_and_its_failure_redacted(api, sample, monkeypatch):
    monkeypatch.setattr(labs, "advise", lambda *_, **__: {}[SECRET])
    assert error(api, "find_labs", text="kilns").startswith("INTERNAL: The server failed.")
    monkeypatch.setattr(labs, "advise", lambda *_, **__: time.sleep(0.3))
    hurried = Api.of(Workspace(sample.settings.model_copy(update={"query_seconds": 0.05})))
    assert error(hurried, "find_labs", text="kilns").startswith("TIMEOUT: ")


def test_an_error_says_what_to_do(api):
    assert error(api, "get_node", id="S1").endswith("also needs `conference`.")
    assert "Choose from: " in error(api, "run_query", name="MATCH (n) DELETE n")
    assert len(error(api, "run_query", name="x" * 100_000)) <= limits.TOOL_TEXT
    assert error(api, "find_labs", text="x", top=99, language="zh") == "BAD_INPUT: `top` 不能大于 20。"


def test_rows_are_paged_and_none_is_lost(api):
    asked, rows = {"conference": "SampleConf"}, []
    while (page := call_tool(api, "get_assignments", asked)["data"])["cut"]:
        rows += page["rows"]
        asked["offset"] = int(re.search(r"`offset` (\d+)", page["cut"][0])[1])
    pairs = [{"paper": row["paper"], "reviewer": row["reviewer"]} for row in rows + page["rows"]]
    assert pairs == api('{ assignments(conference: "SampleConf") { paper reviewer } }')


def test_reasons_and_warnings_are_worded_in_either_language(api):
    asked = {"name": "find_reviewers", "arguments": {"title": TITLE}}
    english = call_tool(api, **asked)["data"]["warnings"]
    chinese = post(api.http, "tools/call", asked, {"Collegium-Language": "zh"}).json()["result"]
    assert any("no conflict of interest was checked" in warning for warning in english)
    assert [bool(re.search("[一-鿿]", text)) for text in chinese["structuredContent"]["warnings"]] == [
        True
    ] * len(english)
    rows = call_tool(api, "get_conflicts", {"conference": "SampleConf", "language": "zh"})["data"]["rows"]
    assert {bool(re.search("[一-鿿]", row["reason"])) for row in rows if row["rule"] != "declared"} == {True}


def test_no_lab_is_named_if_none_fits(api):
    assert call_tool(api, "find_labs", {"text": "medieval poetry"})["data"]["labs"] == []


def test_a_stale_answer_says_so(workspace, load):
    load(labs=[{"id": "L", "name": "Kilns"}], outputs=[{"lab": "L", "kind": "patent", "title": "A kiln"}])
    building.build(workspace, ["labs"])
    load(outputs=[{"lab": "L", "kind": "patent", "title": "A glaze"}])
    warnings = call_tool(Api.of(workspace), "find_labs", {"text": "kiln"})["data"]["warnings"]
    assert "stale" in warnings[0]
