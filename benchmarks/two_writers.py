"""Start a second writing command while a first is at work, and compare with one after the other.

    python benchmarks/two_writers.py [--papers 600]

The first is paused until the second has said that it waits, so that they overlap on any machine.
"""

import argparse
import time

import psutil
from trials import differences, own_trial, report

from collegium.service.data import demo

WAITING = "Waiting for another command that is changing the graph"
PAIRS = (("load", "more"), ("more", "build"), ("assign", "assign"))


def two_writers(trial, papers, pairs=PAIRS):
    """Each pair starts from what the one before it left."""
    demo.generate(trial.scratch / "more", papers, seed=1)
    commands = trial.commands | {"more": ["load", trial.scratch / "more" / "papers.jsonl"]}
    trial.empty()
    expected = []
    for pair in pairs:
        for name in pair:
            trial.run(*commands[name])
        expected.append(trial.state())
    trial.empty()
    for (one, other), state in zip(pairs, expected, strict=True):
        first = trial.at_work(*commands[one])
        psutil.Process(first.pid).suspend()
        second = trial.start(*commands[other])
        while second.poll() is None and WAITING not in second.said():
            time.sleep(0.05)
        psutil.Process(first.pid).resume()
        faults = [writer.said() for writer in (first, second) if writer.wait()]
        faults += [] if WAITING in second.said() else ["the second did not say that it waits"]
        yield f"{commands[other][0]} during {commands[one][0]}", faults + differences(trial.state(), state)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--papers", type=int, default=600)
    papers = parser.parse_args().papers
    with own_trial(papers) as trial:
        report(two_writers(trial, papers))
