"""Each worker has one real Neo4j, which a test finds empty or with the sample in it."""

import gc
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from collegium.service.admin import database
from collegium.service.data import demo, loading

from support import ROOT
from support.commands import forked
from support.homes import emptied, running_home, tune

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# The tests empty their graphs, so they must never see the user's own.
for name in [*os.environ]:
    if name.startswith("NEO4J_") or name in {
        f"COLLEGIUM_{setting}" for setting in ("HOME", "BOLT_PORT", "HTTP_PORT", "API_TOKEN", "DEBUG")
    }:
        del os.environ[name]
os.environ |= {"COLLEGIUM_HEAP": "1g", "COLLEGIUM_PAGE_CACHE": "256m", "COLLEGIUM_ENCODER": "none"}
os.environ["COLLEGIUM_REWRITE_STORE"] = "no"  # a restart would cost the shared server its plans
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every command would compile the source again
os.environ.setdefault("OMP_NUM_THREADS", "1")  # the workers have a core each, and idle threads spin


def pytest_itemcollected(item):
    """The sample's tests stay on one worker, which builds it once. So do a file's, to share its fixtures."""
    item.add_marker(pytest.mark.xdist_group("sample" if "sample" in item.fixturenames else item.path.stem))


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    yield
    # The sample comes first, as plans that were made for a tiny graph are slow on it. The unit tests come
    # last, as they are short and even out the workers' ends.
    items.sort(
        key=lambda item: ("unit" in item.path.relative_to(ROOT).parts, "sample" not in item.fixturenames)
    )
    gc.freeze()  # or every collection of garbage would walk all that was imported


@pytest.fixture(scope="session", autouse=True)
def quick_servers():
    with pytest.MonkeyPatch.context() as patch:
        tune(patch)
        yield


@pytest.fixture
def new_home(tmp_path):
    """A home whose server has never run. Starting it is slow, so use `workspace` where that will do."""
    with running_home(tmp_path / "home") as home:
        yield home


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    with running_home(tmp_path_factory.mktemp("homes") / "my 图谱") as home:
        yield home


@pytest.fixture
def workspace(request, shared_home):
    assert "sample" not in request.fixturenames, "the sample and the empty graph share one server"
    with emptied(shared_home) as home:
        yield home


@pytest.fixture(scope="session")
def sample(shared_home):
    with emptied(shared_home) as home:
        demo.prepare(home)
        yield home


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
    """Run a command from outside. With variables of its own it is the installed program, started afresh."""

    def run(*arguments, home=None, status=0, **variables):
        home = home.settings.home if home else tmp_path / "unused"
        start = partial(subprocess.run, capture_output=True, encoding="utf-8") if variables else forked
        environment = os.environ | {"COLLEGIUM_HOME": str(home)} | variables
        done = start([str(program), *map(str, arguments)], cwd=tmp_path, env=environment)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return json.loads(done.stdout) if "--json" in arguments else done

    return run


@pytest.fixture
def file(tmp_path):
    def write(text, name="f.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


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
