"""What the trials and benchmarks share: a home of their own, a sample, its commands, the graph's state."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import psutil

from collegium.etl.sample import CONFERENCE, CONFERENCE_YEAR
from collegium.graph import schema
from collegium.service.admin import database
from collegium.service.data import demo
from collegium.service.workspace import Workspace

PROGRAM = Path(sys.executable).with_name("collegium")
AS_CONFERENCE = ["--conference", CONFERENCE, "--year", CONFERENCE_YEAR]
ASSIGN = ["assign", CONFERENCE, "--per-paper", 3, "--max-load", 6]
IGNORED = {f"COLLEGIUM_{name}" for name in ("BOLT_PORT", "HTTP_PORT", "DEBUG", "HEAP", "PAGE_CACHE")}
CLOCKS = {"started", "created", "solver_seconds", "days", "state"}  # a load's state is of random revisions
DIGITS = 6  # GDS sums in an order of its own


def forget_own_server():
    """Graphs are filled and emptied here, so neither this process nor a child may ever see the user's own."""
    for name in [*os.environ]:
        if name.startswith("NEO4J_") or name in IGNORED:
            del os.environ[name]


@contextmanager
def own_home(disk=None, *, encoder=False, **environment):
    """A new workspace, on `disk` if that is given, and a scratch folder. Only with `encoder` is one on."""
    forget_own_server()
    with tempfile.TemporaryDirectory() as scratch:
        home = (disk or Path(scratch)) / "home"
        environment |= {"COLLEGIUM_HOME": str(home)} | ({} if encoder else {"COLLEGIUM_ENCODER": "none"})
        with patch.dict(os.environ, environment):
            workspace = Workspace.at(home)
            try:
                yield workspace, Path(scratch)
            finally:
                database.stop(workspace)


@contextmanager
def own_trial(papers, disk=None):
    with own_home(disk, COLLEGIUM_HEAP="1g", COLLEGIUM_PAGE_CACHE="256m") as (workspace, scratch):
        yield Trial(workspace, scratch, papers)


class Trial:
    def __init__(self, workspace, scratch, papers):
        self.workspace, self.scratch, self.home = workspace, scratch, workspace.settings.home
        demo.generate(sample := scratch / "sample", papers)
        self.commands = {
            "load": ["load", sample, *AS_CONFERENCE],
            "build": ["build"],
            "assign": [*ASSIGN, "--method", "tfidf"],
        }

    def start(self, *arguments):
        """Standard error goes to the process's `said`."""
        said = self.scratch / f"{time.monotonic_ns()}.log"
        with said.open("w") as file:
            process = subprocess.Popen(
                [PROGRAM, "--home", self.home, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=file
            )
        process.said = lambda: said.read_text(encoding="utf-8")
        return process

    def run(self, *arguments):
        if (process := self.start(*arguments)).wait():
            raise RuntimeError(f"{arguments[0]} failed: {process.said()}")

    def at_work(self, *arguments):
        """Start a command, and return when Python has started and the command takes its turn to write."""
        process = self.start(*arguments)
        while process.poll() is None:
            with suppress(psutil.Error):
                if any(file.path.endswith("write.lock") for file in psutil.Process(process.pid).open_files()):
                    break
            time.sleep(0.01)
        return process

    def empty(self):
        self.workspace.graph.run_as_typed("MATCH (n) DETACH DELETE n", {}, write=True)
        schema.upgrade(self.workspace.graph)

    def read(self, query):
        with Workspace(self.workspace.settings) as fresh:  # the server may have been started again
            return fresh.graph.read_text(query, {})

    def state(self):
        """Every node and relationship, the ledger's too, but for clocks, the graph's id and its revisions."""
        rows = self.read(
            "MATCH (n) WHERE NOT n:Collegium RETURN labels(n) AS kind, properties(n) AS p, [] AS ends "
            "UNION ALL MATCH (a)-[r]->(b) RETURN [type(r)] AS kind, properties(r) AS p, "
            "[n IN [a, b] | coalesce(n.id, n.key, n.name, n.number)] AS ends"
        )
        return Counter(
            json.dumps([sorted(row["kind"]), row["ends"], _settled(row["p"])], sort_keys=True) for row in rows
        )


def _settled(value):
    if isinstance(value, dict):
        return {name: _settled(item) for name, item in value.items() if name not in CLOCKS}
    if isinstance(value, list):
        return [*map(_settled, value)]
    return float(f"{value:.{DIGITS}g}") if isinstance(value, float) else value


def differences(state, expected):
    return sorted(
        [*(f"{line} (extra)" for line in state - expected), *(f"{line} (lost)" for line in expected - state)]
    )


def report(findings):
    """Print each as it comes, and fail at the end if one has faults."""
    failed = total = 0
    for what, faults in findings:
        print(
            f"{'FAILED' if faults else 'ok':6} {what}",
            *(fault[:1000] for fault in faults[:6]),
            sep="\n  ",
            flush=True,
        )
        failed, total = failed + bool(faults), total + 1
    print(f"{total - failed} of {total} passed")
    sys.exit(bool(failed))
