"""Time each stage beside its baseline on generated graphs, with the peak memory, Neo4j's included.

    python benchmarks/scale.py [10000 100000 1000000] [--encode PAPERS...]

No text is encoded in the graphs. `--encode` times the encoder apart, on the abstracts of real papers.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import baselines
import psutil
from corpus import generate
from serving import QUERIES, Client, make_questions, serving
from trials import AS_CONFERENCE, ASSIGN, PROGRAM, own_home

from collegium.etl.sample import CONFERENCE, CONFERENCE_YEAR
from collegium.graph.server.process import Server
from collegium.service.admin import database
from collegium.service.build.building import STEPS

HERE = Path(__file__).parent
SEARCH = "query ($text: String!) { search(text: $text) { caption } }"
IMPORTING = ("files", "importer", "restart", "indexes")
LARGE = "LargeConf"


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int = 0
    note: str = ""


def run(workspace, *arguments):
    """A command's cost, and the seconds of its stages."""
    file = workspace.settings.home / "stages.json"

    def work():
        started = time.monotonic()
        command = [sys.executable, HERE / "stopwatch.py", file, *map(str, arguments)]
        if (done := subprocess.run(command, capture_output=True, encoding="utf-8")).returncode:
            raise SystemExit(done.stderr)
        return time.monotonic() - started

    peak = 0
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while wait([working], timeout=1).not_done:
            with suppress(psutil.Error):  # one ended meanwhile
                processes = {Server(workspace.settings).process(), *psutil.Process().children(recursive=True)}
                peak = max(peak, sum(member.memory_info().rss for member in processes if member))
    seconds, stages = working.result(), Counter(json.loads(file.read_bytes()))
    return Cost(seconds - stages["baseline"] - stages["baseline's removal"], peak), stages


def loading(workspace, corpus):
    """Yields its stages, and returns its cost."""
    load, stages = run(workspace, "load", corpus.tables, *AS_CONFERENCE)
    yield "load and resolve", load
    for name in ("reading", "resolving", "transactions", *IMPORTING):
        if stages[name]:
            yield f"  {name}", Cost(stages[name])
    if baseline := stages["baseline"]:
        writing = sum(stages[name] for name in IMPORTING)
        note = f"{writing / baseline:.1f} times neo4j-admin on ready-made CSV, {baseline:.1f} s"
        yield "  first graph writing", Cost(writing, note=note)
    return load


def building(workspace, name):
    build, stages = run(workspace, "build")
    yield name, build
    yield from ((f"  {name}: {step}", Cost(stages[step])) for step in STEPS)
    return build


def together(*costs):
    return Cost(sum(cost.seconds for cost in costs), max(cost.peak_bytes for cost in costs))


def latency(asks):
    """The median of questions that were each asked once before."""
    seconds = []
    for ask in asks * 2:
        started = time.monotonic()
        if errors := ask().get("errors"):
            raise SystemExit(str(errors))
        seconds.append(time.monotonic() - started)
    return Cost(median(seconds[len(asks) :]))


def asking():
    with serving(workers=1) as (_, port):
        questions = make_questions(client := Client(port), CONFERENCE)
        for kind, query in QUERIES.items():
            asks = [partial(client.post, query, **given) for asked, given in questions if asked == kind]
            yield f"query {kind}", latency(asks)
        starts = [" ".join(given["title"].split()[:3]) for kind, given in questions if kind == "journals"]
        yield "query search", latency([partial(client.post, SEARCH, text=start) for start in starts])


def conflicts(workspace, corpus):
    run(workspace, "load", corpus.committee, "--conference", LARGE, "--year", CONFERENCE_YEAR)
    cost, _ = run(workspace, "conflicts", LARGE, "--out", corpus.committee.with_name("conflicts.csv"))
    pair, papers, reviewers = baselines.pair_seconds(workspace.graph, LARGE, CONFERENCE_YEAR - 3)
    gain = pair * papers * reviewers / cost.seconds
    note = f"{papers:,} x {reviewers:,}: {gain:,.0f} times as fast as {1000 * pair:.1f} ms a pair (sampled)"
    return cost._replace(note=note)


def measure(workspace, corpus, papers):
    database.start(workspace)
    workspace.close()  # a first load starts Neo4j again
    load = yield from loading(workspace, corpus)
    build = yield from building(workspace, "build")
    yield "load, resolve and build", (whole := together(load, build))
    more, stages = run(workspace, "load", corpus.later)
    yield "+1% load", more
    again = together(more, (yield from building(workspace, "+1% build")))
    yield "+1% load and build", again._replace(note=f"{again.seconds / whole.seconds:.0%} of the whole")
    yield "assign", run(workspace, *ASSIGN)[0]
    yield from asking()
    yield "conflicts", conflicts(workspace, corpus)
    ours = stages["transactions"] / (papers // 100)
    gains = [f"{seconds / ours:.1f}" for seconds in baselines.merge_seconds(workspace.graph, corpus.later)]
    note = "{} times as fast as a transaction a paper, {} as one a node or relationship (sampled)"
    yield "live writing, 1,000 papers", Cost(1000 * ours, note=note.format(*gains))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("papers", type=int, nargs="*", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--encode", nargs="+", metavar="PAPERS")
    options, before = parser.parse_args(), {}
    helping = latency(
        [lambda: subprocess.run([PROGRAM, "--help"], capture_output=True, check=True) and {}] * 5
    )
    print(f"--help: {helping.seconds:.2f} s", flush=True)
    if options.encode:
        subprocess.run([sys.executable, HERE / "encoding.py", *options.encode], check=True)
    for papers in options.papers:
        print(f"\n{f'{papers:,} papers':28}{'seconds':>10}{'peak GB':>9}{'growth':>8}")
        with own_home() as (workspace, scratch):
            with ProcessPoolExecutor(1) as apart:  # so that its memory is given back
                corpus = apart.submit(generate, scratch, papers).result()
            for stage, cost in measure(workspace, corpus, papers):
                peak = f"{cost.peak_bytes / 1e9:.1f}" if cost.peak_bytes else ""
                growth = f"{cost.seconds / before[stage].seconds:.1f}" if stage in before else ""
                print(f"{stage:28}{cost.seconds:10.3f}{peak:>9}{growth:>8}  {cost.note}", flush=True)
                before[stage] = cost


if __name__ == "__main__":
    main()
