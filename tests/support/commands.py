"""Run `collegium` in a process of its own, which is forked from one that has imported the slow libraries."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# None of Collegium's modules, so that each command still imports what it needs in its own order.
LIBRARIES = """
click lxml.etree neo4j numpy openpyxl ortools.graph.python.min_cost_flow pandas pydantic_settings
rich.progress rich.table scipy.optimize scipy.sparse.csgraph scipy.stats
sklearn.feature_extraction.text sklearn.linear_model
"""
forking = multiprocessing.get_context("forkserver")
forking.set_forkserver_preload(LIBRARIES.split())


def forked(arguments, *, cwd, env):
    """As `subprocess.run` with the output captured."""
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdout", "stderr")]
        process = forking.Process(target=_run, args=(arguments, cwd, dict(env), streams))
        process.start()
        process.join()
        printed = [path.read_text(encoding="utf-8") for path in streams]
    return subprocess.CompletedProcess(arguments, process.exitcode, *printed)


def _run(arguments, cwd, env, streams):
    for descriptor, path in enumerate(streams, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = arguments
    from collegium.cli.main import main

    main()
