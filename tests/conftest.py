"""Two real Neo4j servers serve most tests: one that each test finds empty, and one that holds the sample."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from collegium.graph import schema
from collegium.service.admin import database
from collegium.service.data import demo, loading
from collegium.service.workspace import Workspace

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# The tests empty their graphs, so they must never see the user's own.
for name in [*os.environ]:
    if name.startswith("NEO4J_") or name in {
        f"COLLEGIUM_{setting}" for setting in ("HOME", "BOLT_PORT", "HTTP_PORT", "API_TOKEN", "DEBUG")
    }:
        del os.environ[name]
os.environ |= {"COLLEGIUM_HEAP": "1g", "COLLEGIUM_PAGE_CACHE": "256m", "COLLEGIUM_ENCODER": "none"}


def running_home(folder):
    workspace = Workspace.at(folder)
    try:
        yield workspace
    finally:
        database.stop(workspace)


@pytest.fixture
def new_home(tmp_path):
    """A home whose server has never run."""
    yield from running_home(tmp_path / "home")


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    yield from running_home(tmp_path_factory.mktemp("homes") / "my 图谱")


@pytest.fixture
def workspace(shared_home):
    shared_home.graph.run_as_typed("MATCH (n) DETACH DELETE n", {}, write=True)
    schema.upgrade(shared_home.graph)
    (shared_home.settings.home / "service.sqlite").unlink(missing_ok=True)
    for folder in ("models", "rules", "jobs", "harvests", "rejected", "vectors"):
        shutil.rmtree(shared_home.settings.home / folder, ignore_errors=True)
    with Workspace(shared_home.settings) as fresh:
        yield fresh


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    for workspace in running_home(tmp_path_factory.mktemp("sample")):
        demo.prepare(workspace)
        yield workspace


@pytest.fixture
def load(workspace, tmp_path):
    """Load tables that are given as lists of rows."""

    def run(conference=None, year=None, **tables):
        for kind, rows in tables.items():
            (tmp_path / f"{kind}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        paths = [tmp_path / f"{kind}.jsonl" for kind in tables]
        return loading.load(workspace, paths, conference=conference, year=year)

    return run


@pytest.fixture
def found(workspace):
    """A query's result as a set of tuples."""
    return lambda query: {tuple(row.values()) for row in database.cypher(workspace, query)}


@pytest.fixture(scope="session")
def program():
    return Path(sys.executable).with_name("collegium")


@pytest.fixture
def command(program, tmp_path):
    """Run the installed command from outside."""

    def run(*arguments, home=None, status=0, **environment):
        home = home.settings.home if home else tmp_path / "unused"
        done = subprocess.run(
            [program, *map(str, arguments)],
            env=os.environ | {"COLLEGIUM_HOME": str(home)} | environment,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return json.loads(done.stdout) if "--json" in arguments else done

    return run


@pytest.fixture
def real_data():
    if not (folder := os.environ.get("COLLEGIUM_TEST_DATA")):
        pytest.skip("COLLEGIUM_TEST_DATA names no folder of real data")
    return Path(folder)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """A plain BERT folder with seeded weights."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("tiny")
    words = "[PAD] [UNK] [CLS] [SEP] [MASK] pottery kiln glaze clay sherd firing".split()
    words += "cattle bone herd sheep collagen diet".split()
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(folder)
    BertTokenizer(vocab={word: place for place, word in enumerate(words)}).save_pretrained(folder)
    return str(folder)
