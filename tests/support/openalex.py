"""A server on the loopback interface that follows OpenAlex's documentation."""

import base64
import json
import threading
from datetime import UTC, date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from stdnum.iso7064 import mod_11_2

from collegium.text import words

FREE, PAID = "free-key/1", "paid-key"
TODAY = datetime.now(UTC).date()
ENTITIES = {
    "institutions": [
        {"id": "I1", "display_name": "North University", "external": "ror:012abcd60"},
        {"id": "I3", "display_name": "University of Otago", "external": "ror:01jmxt844"},
        {"id": "I4", "display_name": "Peking University", "external": "ror:02v51f717"},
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


def profile(number, name, place="I3", works=2, years=(2020, 2025), **more):
    (institution,) = (each for each in ENTITIES["institutions"] if each["id"] == place)
    address = f"https://openalex.org/{place}"
    dehydrated = {"id": address, "display_name": institution["display_name"], "lineage": [address]}
    return {
        "id": f"https://openalex.org/A{number}",
        "display_name": name,
        "orcid": None,
        "works_count": works,
        "affiliations": [{"institution": dehydrated, "years": [*years]}],
        "topics": [{"id": "https://openalex.org/T1", "display_name": "Ancient Pottery"}],
    } | more


def work_by(number, title, *profiles):
    authorships = [
        {
            "author": {name: each[name] for name in ("id", "display_name", "orcid")},
            "institutions": [each["affiliations"][0]["institution"]],
        }
        for each in profiles
    ]
    return work(number, date(2025, 1, 1)) | {"title": title, "authorships": authorships}


def _any_id(addresses, value):
    return any(str(address).rpartition("/")[2] in value.split("|") for address in addresses)


AUTHOR_FILTERS = {
    "orcid": lambda author, value: author["orcid"] in value.split("|"),
    "affiliations.institution.lineage": lambda author, value: _any_id(
        (above for stay in author["affiliations"] for above in stay["institution"]["lineage"]), value
    ),
}
FILTERS = {
    "authorships.author.id": lambda work, value: _any_id(
        (each["author"].get("id") for each in work["authorships"]), value
    ),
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
        known = {"works": self.server.works, "authors": self.server.authors, **ENTITIES}[kind]
        if wanted:
            found = [each for each in known if wanted in (each["id"].split("/")[-1], each.get("external"))]
            return (200, found[0]) if found else (404, b"<html>Not found</html>")
        if not 1 <= int(query.get("per_page", 25)) <= 100:
            return 400, {"error": "Pagination error"}
        if kind == "authors":
            return self.authors(query)
        if kind != "works":
            found = [each for each in known if query["search"].lower() in each["display_name"].lower()]
            return 200, {"meta": {"count": len(found)}, "results": found}
        return self.page(query)

    def authors(self, query):
        """A search needs each of its words in a name, so one without a middle name finds those with one."""
        filters = [each.split(":", 1) for each in query.get("filter", "").split(",") if each]
        if any(name not in AUTHOR_FILTERS or value.count("|") >= 100 for name, value in filters):
            return 400, {"error": "Invalid filter"}
        found = [
            author
            for author in self.server.authors
            if all(AUTHOR_FILTERS[name](author, value) for name, value in filters)
            and set(words(query.get("search", ""))) <= set(words(author["display_name"]))
        ]
        selected = [{name: each.get(name) for name in query["select"].split(",")} for each in found]
        return 200, {"meta": {"count": len(found)}, "results": selected[: int(query.get("per_page", 25))]}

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
        server.authors = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("collegium.etl.harvest.client.sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
