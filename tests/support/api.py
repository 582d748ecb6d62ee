"""Call the GraphQL API, in this process or as a real server."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from starlette.testclient import TestClient

from collegium.gql.http.app import create_app
from collegium.gql.http.guards import OPEN
from collegium.service.admin import tokens

JOB = "id kind status stage done total warnings errorCode error result ended files { name url }"


class Api:
    def __init__(self, http):
        self.http = http

    @classmethod
    def of(cls, workspace, role=None, *conferences):
        headers = {}
        if role:
            name = f"{role} {len(tokens.list_tokens(workspace))}"
            scope = {"pools" if role == "editor" else "conferences": conferences}
            headers["Authorization"] = f"Bearer {tokens.create_token(workspace, name, role, **scope)}"
        return cls(TestClient(create_app(workspace, OPEN), base_url="http://localhost", headers=headers))

    def post(self, query, **variables):
        return self.http.post("/graphql", json={"query": query, "variables": variables}).json()

    def __call__(self, query, **variables):
        return _first(self.post(query, **variables))

    def refusal(self, query, **variables):
        """The first error's code and message."""
        error = self.post(query, **variables)["errors"][0]
        return error["extensions"]["code"], error["message"]

    def upload(self, query, files, **variables):
        """`files` go into the variable `$files`, or if that is not declared into `$file`."""
        places = [
            f"variables.files.{at}" if "$files" in query else "variables.file" for at in range(len(files))
        ]
        variables |= {"files": [None] * len(files)} if "$files" in query else {"file": None}
        form = {
            "operations": json.dumps({"query": query, "variables": variables}),
            "map": json.dumps({at: [place] for at, place in enumerate(places)}),
        }
        parts = {str(at): each for at, each in enumerate(files.items())}
        return self.http.post("/graphql", data=form, files=parts).json()

    def load(self, files, arguments=""):
        query = f"mutation ($files: [Upload!]!) {{ startLoad(files: $files, {arguments}) {{ id }} }}"
        return self.ended(
            _first(self.upload(query, files)), "load { loaded { name count } rejected { file line } }"
        )

    def ended(self, job, fields=""):
        query = f"query ($id: ID!) {{ job(id: $id) {{ {JOB} {fields} }} }}"
        return until(lambda: (found := self(query, id=job["id"]))["ended"] and found)


def _first(answer):
    assert "errors" not in answer, answer["errors"]
    return next(iter(answer["data"].values()))


def until(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


@contextmanager
def serving(workspace, log, *options, **environment):
    """`collegium serve` on a free port, with its standard error in the file `log`.

    The client is signed in as the owner, if the server prints a link. What it prints is in `log`.out.
    """
    command = [Path(sys.executable).with_name("collegium"), "serve", "--port", "0", *options]
    environment = os.environ | {"COLLEGIUM_HOME": str(workspace.settings.home)} | environment
    printed = log.with_suffix(".out")
    with (
        log.open("w") as errors,
        printed.open("w") as output,
        subprocess.Popen(command, env=environment, stdout=output, stderr=errors) as server,
    ):
        try:
            address = until(lambda: server.poll() or re.search(r"http://[\d.:]+", log.read_text()))[0]
            with httpx.Client(base_url=address, timeout=300) as http:
                until(lambda: http.get("/ready").is_success)
                if token := re.search(r"#token=([\w-]+)", printed.read_text()):
                    http.headers["Authorization"] = f"Bearer {token[1]}"
                yield server, Api(http)
        finally:
            server.terminate()
