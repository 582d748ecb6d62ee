import asyncio
from collections.abc import AsyncGenerator

import strawberry
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from strawberry.asgi import GraphQL

from collegium.gql.http import pages
from collegium.gql.http.app import create_app
from collegium.gql.http.guards import OPEN

from support import ROOT
from support.pages import page_of

WELCOME = (ROOT / "tools/frontend/welcome.graphql").read_text(encoding="utf-8")


def editor(page, label):
    return page.locator(f"[aria-label='{label}'] .CodeMirror:visible")


def write(page, label, text):
    editor(page, label).evaluate("(element, text) => element.CodeMirror.setValue(text)", text)
    # GraphiQL reads an edit only after a pause. A timer of the page's own comes after that on any machine.
    page.evaluate("new Promise(done => setTimeout(done, 1000))")


def test_the_welcome_queries_run_and_the_schema_is_explained(sample):
    with page_of(create_app(sample, OPEN), "/graphql") as page:
        assert editor(page, "Query Editor").evaluate("element => element.CodeMirror.getValue()") == WELCOME
        for name, text in {"Journals": "Solar", "RisingStars": '"probability"', "Labs": "Battery"}.items():
            page.locator(".graphiql-execute-button").click()
            page.get_by_role("menuitem", name=name).click()
            expect(editor(page, "Result Window")).to_contain_text(text)
        page.get_by_label("Show Documentation Explorer").click()
        page.get_by_role("link", name="Query", exact=True).click()
        expect(page.get_by_role("link", name="labMatches", exact=True)).to_be_visible()


def test_a_token_reaches_queries_and_subscriptions_and_is_not_stored():
    @strawberry.type
    class Query:
        @strawberry.field
        def caller(self, info: strawberry.Info) -> str:
            return f"posted {info.context['request'].headers['Authorization']}"

    @strawberry.type
    class Subscription:
        @strawberry.subscription
        async def ticks(self, info: strawberry.Info) -> AsyncGenerator[str, None]:
            for number in (1, 2):
                await asyncio.sleep(0.1)
                yield f"tick {number} {info.context['connection_params']['Authorization']}"

    schema = strawberry.Schema(Query, subscription=Subscription)
    api = GraphQL(schema, subscription_protocols=["graphql-transport-ws"])
    routes = [*pages.ROUTES, Route("/graphql", api), WebSocketRoute("/graphql", api)]
    with page_of(Starlette(routes=routes), "/graphql") as page:
        write(page, "Headers", '{"Authorization": "Bearer secret"}')
        for query, answer in {"{ caller }": "posted", "subscription { ticks }": "tick 2"}.items():
            write(page, "Query Editor", query)
            page.get_by_label("Execute query").click()
            expect(editor(page, "Result Window")).to_contain_text(f"{answer} Bearer secret")

        page.get_by_label("Open settings dialog").click()
        page.get_by_role("button", name="Dark").click()
        assert page.evaluate("({...localStorage, ...sessionStorage})") == {"graphiql:theme": "dark"}
        page.reload()
        expect(editor(page, "Query Editor")).to_contain_text("Ctrl-Enter")
        expect(editor(page, "Headers")).not_to_contain_text("secret")


def test_assets_are_compressed_for_those_who_ask_and_sent_once():
    client = TestClient(Starlette(routes=pages.ROUTES))
    packed, plain = (
        client.get("/graphiql/graphiql.js", headers={"Accept-Encoding": each})
        for each in ("gzip", "identity")
    )
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < 500_000 < plain.num_bytes_downloaded
    assert client.get(packed.url, headers={"If-None-Match": packed.headers["ETag"]}).status_code == 304
    assert "GraphQL Contributors" in client.get("/graphiql/NOTICES.txt").text
    assert "script-src 'self';" in client.get("/graphql").headers["Content-Security-Policy"]
