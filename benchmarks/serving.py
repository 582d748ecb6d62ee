"""32 clients ask a real server the four questions, each as soon as its last answer has come.

    python benchmarks/serving.py CONFERENCE           for 5 minutes
    python benchmarks/serving.py CONFERENCE --build   add made-up works, and ask until they are built
    python benchmarks/serving.py CONFERENCE --kill    kill Neo4j after 20 s, and start it 20 s later

The home must be built, and have labs and an assigned conference. `--build` needs a copy.
Every answer is compared with the one that the idle server gave before, or gives afterwards.
"""

import argparse
import json
import os
import random
import re
import secrets
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil
from trials import PROGRAM

from collegium.graph.server.process import Server
from collegium.service.admin import database
from collegium.service.data import loading
from collegium.service.workspace import Workspace

CLIENTS, EACH_KIND = 32, 50
EVIDENCE = "score evidence { id title year score }"
TOKEN = secrets.token_hex(16)
HEADERS = {"Content-Type": "application/json", "Authorization": f"Bearer {TOKEN}"}
QUERIES = {
    "assignments": "query ($c: String!, $paper: ID) { assignments(conference: $c, paper: $paper) "
    f"{{ reviewerName terms barred {EVIDENCE} }} }}",
    "journals": "query ($title: String, $abstract: String) { journals(title: $title, abstract: $abstract) "
    f"{{ name weak terms {EVIDENCE} }} }}",
    "stars": "query ($cohort: Int) { stars(cohort: $cohort) "
    f"{{ name probability factors flags {{ detail }} {EVIDENCE} }} }}",
    "labMatches": f"query ($text: String) {{ labMatches(text: $text) {{ name weak terms {EVIDENCE} }} }}",
}
Question = tuple[str, dict[str, Any]]


class Answer(NamedTuple):
    question: int
    asked: float
    seconds: float
    error: str | None
    digest: int


class Client:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port)

    def post(self, query: str, **variables: Any) -> Any:
        body = json.dumps({"query": query, "variables": variables})
        self.connection.request("POST", "/graphql", body, HEADERS)
        return json.load(self.connection.getresponse())

    def ask(self, questions: list[Question], number: int) -> Answer:
        (kind, variables), asked = questions[number], time.monotonic()
        answer = self.post(QUERIES[kind], **variables)
        error = answer["errors"][0]["extensions"]["code"] if "errors" in answer else None
        return Answer(number, asked, time.monotonic() - asked, error, hash(str(answer.get("data"))))


@contextmanager
def serving(
    workers: int, program: Path = PROGRAM, environment: Mapping[str, str] = os.environ
) -> Iterator[tuple[psutil.Process, int]]:
    command = [program, "serve", "--port", "0", "--workers", str(workers)]
    environment = {**environment} | {"COLLEGIUM_API_TOKEN": TOKEN}
    with (
        tempfile.NamedTemporaryFile() as log,
        subprocess.Popen(command, stderr=log, env=environment) as server,
    ):
        try:
            while server.poll() is None:
                time.sleep(1)
                if port := re.search(r":(\d+)/graphql", Path(log.name).read_text()):
                    (probe := HTTPConnection("127.0.0.1", int(port[1]))).request("GET", "/ready")
                    if probe.getresponse().status == 200:
                        yield psutil.Process(server.pid), int(port[1])
                        return
            sys.exit(Path(log.name).read_text())
        finally:
            server.terminate()


def make_questions(client: Client, conference: str) -> list[Question]:
    found = client.post(
        """query ($c: String!, $n: Int) { cohorts outputs(first: $n) { nodes { title } }
        conference(name: $c) { submitted(first: $n) { nodes { id title abstract } } } }""",
        c=conference,
        n=EACH_KIND,
    )["data"]
    submissions, cohorts = found["conference"]["submitted"]["nodes"], found["cohorts"][-10:]
    return [
        *(("assignments", {"c": conference, "paper": submission.pop("id")}) for submission in submissions),
        *(("journals", submission) for submission in submissions),
        *(("stars", {"cohort": cohorts[at % len(cohorts)]}) for at in range(len(submissions))),
        *(("labMatches", {"text": output["title"]}) for output in found["outputs"]["nodes"]),
    ]


def add_made_up(workspace: Workspace) -> None:
    """Sequels to cited papers of recent years, and to outputs, so that a build changes the three models."""
    tables = {
        "papers": """MATCH (venue)<-[:PUBLISHED_IN]-(paper:Paper) WHERE paper.citations > 0
            WITH * ORDER BY paper.year DESC, paper.id LIMIT 200
            RETURN 'sequel ' + $mark + paper.id AS id, 'Beyond ' + paper.title AS title, paper.year AS year,
                   venue.name AS venue, [(paper)<-[:AUTHORED]-(author) | author.name] AS authors,
                   [paper.id] + [(paper)-[:CITES]->(cited) | cited.id] AS references""",
        "outputs": """MATCH (lab)-[:PRODUCED]->(output:Output) WITH * ORDER BY output.id LIMIT 50
            RETURN 'sequel ' + $mark + output.id AS id, lab.id AS lab, output.kind AS kind,
                   'Improved ' + output.title AS title""",
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, query in tables.items():
            rows = database.cypher(workspace, query, {"mark": Path(scratch).name})
            Path(scratch, f"{name}.json").write_text(json.dumps(rows))
        loading.load(workspace, [Path(scratch)])


def disturb(options: argparse.Namespace, workspace: Workspace, port: int) -> None:
    """Returns when the trial is over."""
    if options.build:
        client = Client(port)
        key = client.post("mutation { startBuild { id } }")["data"]["startBuild"]["id"]
        while not (job := client.post(f'{{ job(id: "{key}") {{ ended status error }} }}')["data"]["job"])[
            "ended"
        ]:
            time.sleep(2)
        print(f"The build: {job}")
    elif options.kill:
        time.sleep(20)
        Server(workspace.settings).process().kill()
        time.sleep(20)
        workspace.close()
        database.start(workspace)
        print(f"Neo4j was back {time.monotonic() - options.began:.0f} s after the start, and killed at 20 s")
        time.sleep(30)
    else:
        time.sleep(options.seconds)


def watch_memory(server: psutil.Process, over: threading.Event) -> list[int]:
    """Megabytes every five seconds, without the jobs."""
    samples = []
    while not over.wait(5):
        with suppress(psutil.Error):
            workers = [
                child for child in server.children() if "collegium.service.jobs.runner" not in child.cmdline()
            ]
            samples.append(sum(process.memory_info().rss for process in (server, *workers)) >> 20)
    return samples


def crowd(
    server: psutil.Process, port: int, questions: list[Question], meanwhile: Callable[[], object]
) -> tuple[list[Answer], list[int]]:
    """All the clients' answers until `meanwhile` returns, and the server's memory."""
    over = threading.Event()

    def keep_asking(seed: int) -> list[Answer]:
        client, choices, answers = Client(port), random.Random(seed), []
        while not over.is_set():
            answers.append(client.ask(questions, choices.randrange(len(questions))))
        return answers

    with ThreadPoolExecutor(CLIENTS + 1) as pool:
        memory, clients = pool.submit(watch_memory, server, over), pool.map(keep_asking, range(CLIENTS))
        try:
            meanwhile()
        finally:
            over.set()
        return [answer for own in clients for answer in own], memory.result()


def one_by_one(port: int, questions: list[Question]) -> list[Answer]:
    client = Client(port)
    return [client.ask(questions, number) for number in range(len(questions))]


def throughput(
    program: Path, environment: Mapping[str, str], conference: str, seconds: float
) -> tuple[float, list[int]]:
    """The answers a second of a warm server with one worker, and its memory."""
    with serving(1, program, environment) as (server, port):
        one_by_one(port, questions := make_questions(Client(port), conference))
        began = time.monotonic()
        answers, memory = crowd(server, port, questions, lambda: time.sleep(seconds))
        return sum(not answer.error for answer in answers) / (time.monotonic() - began), memory


def report(questions: list[Question], answers: list[Answer], began: float, seconds: float) -> None:
    for kind in ("all", *QUERIES):
        times = [
            answer.seconds
            for answer in answers
            if not answer.error and kind in ("all", questions[answer.question][0])
        ]
        median, slowest = 1000 * np.percentile(times, [50, 99])
        print(f"{kind:12} {len(times) / seconds:5.1f} /s, median {median:5.0f} ms, 99th {slowest:5.0f} ms")
    failed = [answer for answer in answers if answer.error]
    codes = dict(Counter(answer.error for answer in failed))
    print(f"{len(answers):,} requests in {seconds:.0f} s. Errors: {codes}")
    if failed:
        ends, wait = (
            [answer.asked + answer.seconds - began for answer in failed],
            np.median([answer.seconds for answer in failed]),
        )
        print(f"They came from {min(ends):.0f} s to {max(ends):.0f} s, after a median of {wait:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("conference")
    parser.add_argument("--build", action="store_true")
    parser.add_argument("--kill", action="store_true")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    with Workspace() as workspace, serving(options.workers) as (server, port):
        if options.build:
            add_made_up(workspace)
        questions = make_questions(Client(port), options.conference)
        before = one_by_one(port, questions)
        print("One client:")
        report(questions, before, 0, sum(answer.seconds for answer in before))
        options.began = time.monotonic()
        answers, memory = crowd(server, port, questions, lambda: disturb(options, workspace, port))
        print(f"{CLIENTS} clients:")
        report(questions, answers, options.began, time.monotonic() - options.began)
        after = one_by_one(port, questions)
    changed = Counter(
        questions[old.question][0] for old, new in zip(before, after, strict=True) if old.digest != new.digest
    )
    mixed = Counter(
        questions[answer.question][0]
        for answer in answers
        if not answer.error
        and answer.digest not in (before[answer.question].digest, after[answer.question].digest)
    )
    print(f"Answers that changed: {dict(changed)}. Those neither old nor new: {dict(mixed)}")
    print(f"Memory in MB, by fifths: {[int(max(part)) for part in np.array_split(memory, 5)]}")


if __name__ == "__main__":
    main()
