"""A server on the loopback interface that follows OpenAlex's documentation."""

import base64
import json
import threading
from datetime import UTC, date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from stdnum.iso7064 import mod_11_2

FREE, PAID = "free-key/1", "paid-key"
TODAY = datetime.now(UTC).date()
ENTITIES = {
    "institutions": [
        {"id": "I1", "display_name": "North University", "external": "ror:012abcd60"},
        {"id": "I2", "display_name": "North University Hospital"},
    ],
    "topics": [{"id": "T1", "display_name": "Ancient Pottery"}],
    "sources": [{"id": "S1", "display_name": "Kiln Studies", "external": "issn:1234-561X"}],
}


def orcid(number):
    digits = f"0000-0002-{number:04}-000"
    return digits + mod_11_2.calc_check_digit(digits.replace("-", ""))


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


class Handler(BaseHTTPRequestHandler):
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


def serving(monkeypatch):
    """Yield a server whose `script` holds the next answers. The waits between attempts are only noted."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.works, server.asked, server.script, server.waits = [*map(work, range(1, 251))], [], [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("collegium.etl.harvest.client.sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
