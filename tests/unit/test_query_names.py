"""The source calls its queries by name, so nothing but a run would notice a file that has moved."""

import ast
import re

import pytest

from collegium import cypher

from support import ROOT

LAYERS = ("graph", "etl", "service", "gql")
TAKING_A_NAME = {"read", "read_latest", "ids", "stream", "write", "write_batches", "query"}
LISTED_WHOLE = ("library/", "browser/")


@pytest.fixture(scope="module")
def nodes():
    paths = (path for layer in LAYERS for path in (ROOT / layer).rglob("*.py"))
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_every_query_that_is_called_exists(nodes):
    calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
    firsts = (call.args[0] for call in calls if getattr(call.func, "attr", None) in TAKING_A_NAME)
    texts = {str(first.value) for first in firsts if isinstance(first, ast.Constant)}
    called = {text for text in texts if re.fullmatch(r"\w+(/\w+)+", text)}
    assert "write/papers/write" in called
    assert called - {*cypher.names()} == set()


def test_every_query_is_named_in_the_source(nodes):
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    # As in f"conflict_rules/{rule}".
    openings = (node.values[0] for node in nodes if isinstance(node, ast.JoinedStr) and node.values)
    starts = [part.value for part in openings if isinstance(part, ast.Constant) and "/" in part.value[1:]]
    unnamed = {name for name in cypher.names() if not name.startswith((*LISTED_WHOLE, *starts))} - texts
    assert unnamed == set()
