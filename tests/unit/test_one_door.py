"""No service writes what a user said past the door. It may only store what can be derived again."""

import ast
import re
from pkgutil import resolve_name

import pytest

from support import ROOT

DOOR = ROOT / "service/data/door.py"
# Results of builds, runs and questions, and what the graph says of itself.
DERIVED = re.compile(r"(reviewers/runs|stars|journals|labs)/.*|copying/(begin|end)|meta/mark_sample")
WRITING = {"write", "write_batches", "write_together", "run_as_typed"}
# All that enters the ledger or writes from it.
WRITING_FUNCTIONS = {
    "etl.pipeline": "load",
    "etl.pools.ledger": "enter_edit enter_load",
    "etl.ledger.adopting": "adopt_strays",
    "etl.ledger.own_cypher": "run_lastingly",
    "etl.ledger.edits": "state save entry",
    "etl.ledger.entries": "begin finish keep_rows keep_statements",
    "etl.ledger.folding": "refold",
    "etl.ledger.undoing": "undo",
    "graph.header": "mark_changed",
}
NAMED = [
    f"collegium.{module}.{name}" for module, names in WRITING_FUNCTIONS.items() for name in names.split()
]
WRITERS = re.compile("|".join([r"collegium\.etl\.(write\.|link\.(?!committees)).*", *map(re.escape, NAMED)]))
EXCEPTIONS = {
    # An editor's manuscript is tried as a conference, in a transaction that is rolled back.
    "service/editors/trial.py": {"write/committees/conference", "write_submissions", "write_reviewers"},
    "service/build/matches.py": {"query"},  # its callers name journals/write and labs/write
}


def writes_past_the_door(text):
    tree, imported = ast.parse(text), {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            imported |= {name.asname or name.name: f"{node.module}.{name.name}" for name in node.names}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name | ast.Attribute):
            first, dot, rest = (used := ast.unparse(node)).partition(".")
            if WRITERS.fullmatch(imported.get(first, "") + dot + rest):
                yield used
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in WRITING:
            owner, query = ast.unparse(node.func.value), ast.unparse(node.args[0]).strip("'")
            reads = "write=False" in map(ast.unparse, node.keywords)
            if re.search("graph|inside|[A-Z]{4}", owner) and not (reads or DERIVED.fullmatch(query)):
                yield query


def test_services_write_only_through_the_door():
    paths = [path for layer in ("service", "ml", "gql", "cli") for path in (ROOT / layer).rglob("*.py")]
    found = {
        path.relative_to(ROOT).as_posix(): writes
        for path in paths
        if path != DOOR and (writes := set(writes_past_the_door(path.read_text(encoding="utf-8"))))
    }
    assert found == EXCEPTIONS


def test_the_check_names_no_function_that_has_moved():
    assert all(callable(resolve_name(name)) for name in NAMED)


@pytest.mark.parametrize(
    "service",
    [
        "workspace.graph.write('ledger/ties/set_bids', rows=rows)",
        "graph.write_together(['MATCH (lab:Lab) SET lab.name = $name'], {})",
        "BIDS.write(graph, 'C', values)",
        "from collegium.etl.write.labs import write_labs as save\nsave(graph, labs)",
        "from collegium.etl.ledger import edits\ngraph.transaction(partial(edits.save, record=lab))",
        "from collegium.etl.ledger.entries import keep_statements\nkeep_statements(graph, load, BIDS, said)",
    ],
)
def test_the_check_sees_a_write(service):
    assert [*writes_past_the_door(service)]
