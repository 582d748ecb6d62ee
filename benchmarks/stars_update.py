"""What the `stars` step costs after small loads, and how far it then is from a forced build.

python benchmarks/stars_update.py [PAPERS]

It generates the papers, and loads the last 5% in two parts. It gives CPU seconds, Neo4j's included.
"""

import argparse
import gc
import time

import numpy as np
from corpus import generate
from trials import own_home

from collegium.graph.server.process import Server
from collegium.ml.arrays import best
from collegium.ml.stars.archive import Archive
from collegium.ml.stars.inputs import tenth
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.stars.store import open_archive
from collegium.service.workspace import Workspace


def seconds(workspace: Workspace, *, force: bool) -> float:
    def used() -> float:
        return time.process_time() + sum(Server(workspace.settings).process().cpu_times()[:2])

    start = used()
    (step,) = building.build(workspace, ["stars"], force=force)
    print(f"  {step.detail}")
    return used() - start


def distance(kept: Archive, exact: Archive) -> str:
    """Over the cohorts that have probabilities, and over those in their first five years."""
    gaps, shared = {}, {}
    for year, made in exact.default_forecasts.items():
        if made.probabilities is not None:
            other, top = kept.default_forecasts[year], tenth(len(made.scores))
            gaps[year] = np.abs(other.probabilities - made.probabilities)
            shared[year] = np.isin(best(other.scores, top), best(made.scores, top))
    lines = []
    for name, years in (("all cohorts", [*gaps]), ("the last five", [*gaps][-5:])):
        gap, same = (np.concatenate([by_year[year] for year in years]) for by_year in (gaps, shared))
        lines.append(
            f"  {name}: probabilities differ by {gap.mean():.4f} on average, {np.percentile(gap, 99):.3f} at "
            f"the 99th percentile and {gap.max():.3f} at most; {same.mean():.1%} of the top tenth agree"
        )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("papers", type=int, nargs="?", default=20_000)
    papers = parser.parse_args().papers
    gc.set_threshold(100_000)  # as the command does
    with own_home() as (workspace, scratch):
        lines = (generate(scratch, papers).tables / "papers.jsonl").read_bytes().splitlines(keepends=True)

        def load(first: int, last: int) -> None:
            """From one hundredth of the papers to another."""
            (file := scratch / f"{last}.jsonl").write_bytes(
                b"".join(lines[first * papers // 100 : last * papers // 100])
            )
            loading.load(workspace, [file], kind="papers")

        load(0, 95)
        print(f"the first build: {seconds(workspace, force=True):.1f} s")
        for first, last in ((95, 96), (96, 100)):
            load(first, last)
            update, kept = seconds(workspace, force=False), open_archive(workspace)
            whole = seconds(workspace, force=True)
            print(
                f"{last - first}% more: {update:.1f} s, which is {update / whole:.0%} of {whole:.1f} s forced"
            )
            print(distance(kept, open_archive(workspace)), flush=True)


if __name__ == "__main__":
    main()
