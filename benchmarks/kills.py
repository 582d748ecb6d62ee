"""Kill load, build and assign at random moments, run each again, and compare with an undisturbed run.

    python benchmarks/kills.py [--kills 20] [--papers 600] [--seed 0]

A command's moments lie one in each equal part of its work, timed from when it takes its turn to write.
An `assign` that is killed after it has stored its run is compared with two undisturbed ones, since running it
again rightly stores a second.
"""

import argparse
import random
import subprocess
import time

from trials import differences, own_trial, report

from collegium.service.admin import backups


def kills(trial, counts, seed=0):
    """`counts` says how often each command is killed. Each starts from what the one before it left."""
    chance, before = random.Random(seed), None
    trial.empty()
    for name in counts:  # so that Neo4j is warm when the work is timed
        trial.run(*trial.commands[name])
    for name, count in counts.items():
        command = trial.commands[name]
        _go_back(trial, before)
        process, started = trial.at_work(*command), time.monotonic()
        if process.wait():
            raise RuntimeError(process.said())
        seconds, once = time.monotonic() - started, trial.state()
        backups.back_up(trial.workspace, after := trial.scratch / f"{name}.backup")
        if name == "assign":
            trial.run(*command)
        twice = trial.state()
        for part in range(count):
            share = (part + chance.random()) / count
            while took := _outlasts(trial, before, command, share * seconds):
                seconds = took
            stored = bool(trial.read("MATCH (run:Run) RETURN run.number"))
            trial.run(*command)
            faults = differences(trial.state(), twice if stored else once)
            faults += [row["graphName"] for row in trial.read("CALL gds.graph.list() YIELD graphName")]
            faults += map(str, trial.home.glob("models/**/.*"))
            note = ", after its run was stored" * stored
            yield f"{name} killed at {share * seconds:.1f} of {seconds:.1f} s{note}", faults
        before = after


def _go_back(trial, backup):
    if backup:
        backups.restore(trial.workspace, backup, force=True)
    else:
        trial.empty()


def _outlasts(trial, before, command, moment):
    """Kill the command. If it ends first that is no kill, and its seconds are returned."""
    _go_back(trial, before)
    process, started = trial.at_work(*command), time.monotonic()
    try:
        if process.wait(moment):
            raise RuntimeError(process.said())
    except subprocess.TimeoutExpired:
        process.kill()
    return time.monotonic() - started if process.wait() == 0 else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--papers", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with own_trial(options.papers) as trial:
        counts = {name: len(range(turn, options.kills, 3)) for turn, name in enumerate(trial.commands)}
        report(kills(trial, counts, options.seed))
