"""A home without tokens: its owner has the printed link, and everyone else on the machine reads."""

import json
import re

import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

from collegium.gql.http.app import create_app
from collegium.gql.http.guards import USUAL, Audience
from collegium.service.admin import tokens
from collegium.service.data import demo

from support.api import Api, serving
from support.console import audit, field, follow, press
from support.pages import chromium_page, page_of

VIEWER, OWNER = "{ viewer { name role } }", Audience(owner_token="clg_of-today")


def client_of(workspace, audience, token=None, **headers):
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    return Api(TestClient(create_app(workspace, audience), base_url="http://localhost", headers=headers))


def test_serve_prints_links_for_its_owner_that_every_worker_takes_and_no_file_keeps(workspace, tmp_path):
    log = tmp_path / "log"
    with serving(workspace, log, "--workers", "2", "--json") as (_, api):
        links, address = json.loads(log.with_suffix(".out").read_text()), api.http.base_url
        token = links["token"]
        assert (links["console"], links["graphiql"]) == tuple(
            f"{address.join(path)}#token={token}" for path in ("/", "/graphql")
        )
        api.http.headers["Connection"] = "close"
        assert [api(VIEWER) for _ in range(8)] == [
            {"name": workspace.caller.name, "role": "administrator"}
        ] * 8
        job = api.ended(api("mutation { startBuild { id } }"))

        del api.http.headers["Authorization"]
        assert api(VIEWER) == {"name": "guest", "role": "reader"}
        assert api("{ papers { totalCount } }") == {"totalCount": 0}
        assert api("{ jobs { id } }") == []
        assert api.refusal(f'{{ job(id: "{job["id"]}") {{ id }} }}')[0] == "NOT_FOUND"
        code, message = api.refusal("mutation { startBuild { id } }")
        assert (code, "the link that `collegium serve` printed" in message) == ("FORBIDDEN", True)
    home = workspace.settings.home
    kept = [log, home / "service.sqlite", *(each for each in home.glob("jobs/**/*") if each.is_file())]
    assert [file for file in kept if token.encode() in file.read_bytes()] == []
    assert not tokens.has_tokens(workspace)


def test_the_owners_token_is_good_only_from_this_machine_and_this_start(workspace):
    for token, headers in (("clg_of-yesterday", {}), (OWNER.owner_token, {"Forwarded": "for=192.0.2.1"})):
        assert client_of(workspace, OWNER, token, **headers).refusal(VIEWER)[0] == "UNAUTHENTICATED"
    assert tokens.new_owner_token(workspace) != tokens.new_owner_token(workspace)


def test_a_created_token_shuts_guests_out_but_not_the_owner_who_created_it(workspace):
    tokens.create_token(workspace, "ann", "reader")
    assert client_of(workspace, OWNER).refusal(VIEWER)[0] == "UNAUTHENTICATED"
    assert client_of(workspace, OWNER, OWNER.owner_token)(VIEWER)["role"] == "administrator"
    assert tokens.new_owner_token(workspace) is None


def test_a_guest_does_not_inherit_the_jobs_of_a_server_that_was_open(workspace):
    administrator = Api.of(workspace)
    administrator.ended(administrator("mutation { startBuild { id } }"))
    assert client_of(workspace, USUAL)("{ jobs { id } }") == []


@pytest.mark.parametrize(("token", "role"), [(None, "reader"), (OWNER.owner_token, "administrator")])
def test_a_websocket_has_the_same_roles(workspace, token, role):
    http = client_of(workspace, OWNER).http
    with http.websocket_connect("ws://localhost/graphql", ["graphql-transport-ws"]) as socket:
        socket.send_json({"type": "connection_init", "payload": {"Authorization": f"Bearer {token or ''}"}})
        assert socket.receive_json()["type"] == "connection_ack"
        socket.send_json({"type": "subscribe", "id": "1", "payload": {"query": VIEWER}})
        assert socket.receive_json()["payload"]["data"]["viewer"]["role"] == role


def test_the_demo_is_open_only_while_it_holds_no_other_files(workspace, load):
    for _ in range(2):
        demo.prepare(workspace, papers=200)
    assert demo.is_fictional(workspace)
    load(papers=[{"title": "Kilns"}])
    assert not demo.is_fictional(workspace)


def test_the_links_sign_in_and_leave_the_token_in_no_address(workspace, tmp_path):
    log, sent = tmp_path / "log", []
    with serving(workspace, log), chromium_page() as page:
        console, graphiql = re.findall(r"http://\S+", log.with_suffix(".out").read_text())
        address, token = console.split("#token=")
        page.on(
            "request",
            lambda request: sent.append((request.url.split("#")[0], request.headers.get("referer"))),
        )
        adding = page.get_by_role("link", name="Add data")

        page.goto(console)
        expect(adding).to_be_visible()
        assert page.url == address
        page.reload()
        press(page, "Sign out")
        expect(page.get_by_text("You are not signed in")).to_be_visible()
        expect(adding).to_have_count(0)
        audit(page)

        page.evaluate("(link) => { location.href = link }", console)  # into the tab that is open
        expect(adding).to_be_visible()
        assert token not in page.url + str(page.evaluate("navigation.entries().map((each) => each.url)"))

        page.evaluate("sessionStorage.clear()")
        page.goto(graphiql)
        query = page.locator("[aria-label='Query Editor'] .CodeMirror")
        query.evaluate("(element, text) => element.CodeMirror.setValue(text)", VIEWER)
        page.evaluate("new Promise(done => setTimeout(done, 1000))")  # GraphiQL reads an edit after a pause
        page.get_by_label("Execute query").click()
        expect(page.get_by_label("Result Window")).to_contain_text("administrator")
        assert page.url == f"{address}graphql"
        assert token not in str(sent) + page.evaluate("JSON.stringify(localStorage) + document.cookie")


def test_an_old_link_says_so_and_a_new_one_can_be_pasted(workspace):
    app = create_app(workspace, OWNER)
    with page_of(app, "/#token=clg_of-yesterday", expected_error="401 (Unauthorized)") as page:
        expect(page.get_by_role("alert")).to_contain_text("ends when the server stops")
        press(page, "Forget that token")
        follow(page, "Sign in")
        audit(page)
        field(page, "Token").fill(f"http://127.0.0.1:8000/#token={OWNER.owner_token}")
        press(page, "Sign in")
        expect(page.get_by_role("link", name="Add data")).to_be_visible()
