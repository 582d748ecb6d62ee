"""The static files of the console and of GraphiQL."""

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from collegium.gql.http import pages

client = TestClient(Starlette(routes=pages.ROUTES))


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
@pytest.mark.parametrize(
    ("path", "media_type", "policy"),
    [
        ("/", "text/html", pages.CONSOLE_POLICY),
        ("/console/icon.svg", "image/svg+xml", pages.CONSOLE_POLICY),
        ("/graphql", "text/html", pages.GRAPHIQL_POLICY),
        ("/graphiql/graphiql.js", "text/javascript", pages.GRAPHIQL_POLICY),
        ("/graphiql/graphiql.css", "text/css", pages.GRAPHIQL_POLICY),
    ],
    ids=["console", "icon", "graphiql", "script", "styles"],
)
def test_a_file_has_its_type_and_security_headers_and_is_sent_once(path, media_type, policy, encoding):
    first = client.get(path, headers={"Accept-Encoding": encoding})
    again = client.get(path, headers={"Accept-Encoding": encoding, "If-None-Match": first.headers["ETag"]})
    assert (first.status_code, again.status_code) == (200, 304)
    assert first.headers["Content-Type"].partition(";")[0] == media_type
    assert first.headers.get("Content-Encoding", encoding) == encoding
    for headers in (first.headers, again.headers):
        assert headers["Content-Security-Policy"] == policy
        assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "no-referrer")
        assert (headers["Cache-Control"], headers["Vary"]) == ("no-cache", "Accept-Encoding")


@pytest.mark.parametrize("path", ["/console/absent.js", "/console/", "/console/%2e%2e/http/pages.py"])
def test_nothing_else_is_served(path):
    assert client.get(path).status_code == 404
