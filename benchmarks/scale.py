"""Time each stage on generated graphs of growing size, with the peak memory of Collegium and Neo4j together.

    python benchmarks/scale.py 10000 100000

Authors come without ids, so they must be resolved, and the generator's names clash. No text is encoded.
"""

import argparse
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
from serving import QUERIES, Client, make_questions, serving
from trials import AS_CONFERENCE, ASSIGN, PROGRAM, own_home

from collegium.etl.sample import CONFERENCE
from collegium.graph.server import Server
from collegium.service import database, demo
from collegium.service.workspace import Workspace

AUTHOR_ID = re.compile(r'"(author_)?id": "sample-author-\d+", ')
SEARCH = "query ($text: String!) { search(text: $text) { caption } }"


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int = 0


def generate(folder: Path, papers: int) -> tuple[Path, Path]:
    """A folder of tables with this many papers, and a file of 1% more."""
    demo.generate(whole := folder / "whole", papers + papers // 100)
    (first := folder / "first").mkdir()
    with (later := folder / "later.jsonl").open("w", encoding="utf-8") as extra:
        for table in whole.iterdir():
            with (
                table.open(encoding="utf-8") as rows,
                (first / table.name).open("w", encoding="utf-8") as kept,
            ):
                for number, row in enumerate(rows):
                    is_later = table.stem == "papers" and number >= papers
                    (extra if is_later else kept).write(AUTHOR_ID.sub("", row))
    return first, later


def run(workspace: Workspace, *arguments: object) -> Cost:
    def work() -> float:
        started = time.monotonic()
        done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8")
        if done.returncode:
            raise SystemExit(done.stderr)
        return time.monotonic() - started

    peak, neo4j = 0, Server(workspace.settings).process()
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while wait([working], timeout=0.5).not_done:
            with suppress(psutil.Error):  # one ended meanwhile
                processes = {neo4j, *psutil.Process().children(recursive=True)}
                peak = max(peak, sum(each.memory_info().rss for each in processes if each))
    return Cost(working.result(), peak)


def latency(asks: list[Callable[[], dict[str, object]]]) -> Cost:
    """The median of questions that were each asked once before."""
    seconds = []
    for ask in asks * 2:
        started = time.monotonic()
        if errors := ask().get("errors"):
            raise SystemExit(str(errors))
        seconds.append(time.monotonic() - started)
    return Cost(median(seconds[len(asks) :]))


def stages(workspace: Workspace, first: Path, later: Path) -> Iterator[tuple[str, Cost]]:
    database.start(workspace)
    yield "load and resolve", run(workspace, "load", first, *AS_CONFERENCE)
    for step in ("citations", "authors", "conflicts", "experts", "journals", "stars", "labs"):
        yield f"build {step}", run(workspace, "build", "--only", step)
    yield "add 1%: load", run(workspace, "load", later)
    yield "add 1%: build", run(workspace, "build")
    yield "assign", run(workspace, *ASSIGN)
    with serving(workers=1) as (_, port):
        questions = make_questions(client := Client(port), CONFERENCE)
        for kind, query in QUERIES.items():
            yield (
                kind,
                latency([partial(client.post, query, **given) for each, given in questions if each == kind]),
            )
        titles = [given["title"] for kind, given in questions if kind == "journals"]
        yield (
            "search",
            latency([partial(client.post, SEARCH, text=" ".join(each.split()[:3])) for each in titles]),
        )
        yield "stats", latency([partial(client.post, "{ stats { nodes { count } } }")] * 5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("papers", type=int, nargs="+")
    before: dict[str, Cost] = {}
    for papers in parser.parse_args().papers:
        print(f"\n{papers:,} papers{'seconds':>22}{'peak GB':>9}{'times the last size':>21}")
        with own_home() as (workspace, scratch):
            for stage, cost in stages(workspace, *generate(scratch, papers)):
                peak = f"{cost.peak_bytes / 1e9:.1f}" if cost.peak_bytes else ""
                growth = f"{cost.seconds / before[stage].seconds:.1f}" if stage in before else ""
                print(f"{stage:24}{cost.seconds:12.3f}{peak:>9}{growth:>21}", flush=True)
                before[stage] = cost


if __name__ == "__main__":
    main()
