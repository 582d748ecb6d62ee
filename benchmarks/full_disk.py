"""Run commands on a full disk, read their messages, free the space, and see that nothing is lost.

    python benchmarks/full_disk.py [--papers 600] [--only load build reboot rewrite model backup out]

The disks are small tmpfs mounts in a namespace of the trial's own, so it needs Linux and `unshare -rm`. Where
that is not allowed it exits with 77.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from trials import CONFERENCE, CONFERENCE_YEAR, differences, own_trial, report

from collegium.errors import HaltedError
from collegium.graph.server import process
from collegium.service.data import loading

CASES = ("load", "build", "reboot", "rewrite", "model", "backup", "out")
SKIPPED = 77
LEFT_BYTES = 100_000  # so that Neo4j's log ends in the middle of the work
REWRITE_BYTES = 5_000_000  # less than a second server and its store need
QUIET_SECONDS = 2


@contextmanager
def mounted(megabytes):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk, left=0):
    """Neo4j goes on writing after a command has ended, so this waits until the free space stands still."""
    before = None
    while before != (free := shutil.disk_usage(disk).free):
        before = free
        time.sleep(QUIET_SECONDS)
    with (disk / "filler").open("wb", buffering=0) as file:
        with suppress(OSError):
            while True:
                file.write(bytes(1 << 20))
        file.truncate(max(0, file.tell() - left))
    try:
        yield
    finally:
        (disk / "filler").unlink()


def refusal(trial, *command):
    """The command's last line, and what is wrong with the way it failed."""
    started = trial.start(*command)
    status, line = started.wait(), started.said().strip().rpartition("\n")[2]
    clear = status == 1 and "disk is full" in line and "Free some space" in line
    return line, [] if clear and "Traceback" not in started.said() else [f"status {status}: {started.said()}"]


def in_the_graph(trial, disk, name):
    """Neo4j's own disk fills. The only cure is to free some space."""
    steps = [trial.commands[step] for step in {"load": ["load"], "build": ["load", "build"]}[name]]
    trial.empty()
    for step in steps:
        trial.run(*step)
    expected = trial.state()
    trial.empty()
    for step in steps[:-1]:
        trial.run(*step)
    with filled(disk, LEFT_BYTES):
        line, faults = refusal(trial, *steps[-1])
        faults += [] if trial.start("doctor").wait() == 1 else ["doctor finds nothing"]
    trial.run(*steps[-1])
    return f"{name}: {line}", faults + differences(trial.state(), expected)


def through_a_reboot(trial, disk):
    """A write fails in spite of the reserve, as when another program fills the disk. Then all is stopped."""
    load = trial.commands["load"]
    trial.empty()
    trial.run(*load)
    expected = trial.state()
    trial.empty()
    faults = ["the load did not fail"]
    with filled(disk, LEFT_BYTES), patch.object(process, "RESERVE_BYTES", 0):
        try:
            loading.load(trial.workspace, [load[1]], conference=CONFERENCE, year=CONFERENCE_YEAR)
        except HaltedError:
            faults = []
    trial.workspace.close()
    if running := process.Server(trial.workspace.settings).process():
        running.terminate()
        running.wait()
    trial.run(*load)
    return "reboot: the log could be read", faults + differences(trial.state(), expected)


def in_a_rewrite(trial, disk):
    """The new store outgrows the disk. The old one must stay whole, with nothing beside it."""
    expected = trial.state()
    with filled(disk, process.RESERVE_BYTES + REWRITE_BYTES):
        line, faults = refusal(trial, "db", "rewrite")
    faults += [*map(str, trial.home.glob("neo4j/rewriting")), *differences(trial.state(), expected)]
    trial.run("db", "rewrite")
    return f"rewrite: {line}", faults + differences(trial.state(), expected)


def in_a_file(trial, disk, name, file, *command):
    """The file of an earlier run must stay as it is, with no draft beside it."""
    trial.run(*command)
    before, neighbours, state = file.read_bytes(), {*file.parent.iterdir()}, trial.state()
    with filled(disk):
        line, faults = refusal(trial, *command)
    faults += [] if file.read_bytes() == before else [f"{file} has changed"]
    faults += map(str, {*file.parent.iterdir()} - neighbours)
    trial.run(*command)
    return f"{name}: {line}", faults + differences(trial.state(), state)


def full_disk(papers, cases):
    with mounted(600) as disk, mounted(50) as other, own_trial(papers, disk) as trial:
        for name in ("load", "build"):
            if name in cases:
                yield in_the_graph(trial, disk, name)
        if "reboot" in cases:
            yield through_a_reboot(trial, disk)
        if not {"load", "build", "reboot"} & {*cases}:
            trial.run(*trial.commands["load"])
        if "rewrite" in cases:
            yield in_a_rewrite(trial, disk)
        if "model" in cases:
            model = trial.workspace.models.folder / "experts.npz"
            yield in_a_file(trial, disk, "model", model, "build", "--only", "experts")
        if "backup" in cases:
            yield in_a_file(trial, other, "backup", other / "graph.backup", "backup", other / "graph.backup")
        if "out" in cases:
            table = other / "conflicts.csv"
            yield in_a_file(trial, other, "--out", table, "conflicts", CONFERENCE, "--out", table)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--papers", type=int, default=600)
    parser.add_argument("--only", nargs="+", choices=CASES, default=CASES)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.inside:
        report(full_disk(options.papers, options.only))
    probe = ["unshare", "-rm", "mount", "-t", "tmpfs", "tmpfs", tempfile.gettempdir()]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode:
        print("This machine does not let a user mount a tmpfs.", file=sys.stderr)
        sys.exit(SKIPPED)
    os.execvp("unshare", ["unshare", "-rm", sys.executable, *sys.argv, "--inside"])
