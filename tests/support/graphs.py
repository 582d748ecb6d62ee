"""Compare whole graphs."""

from collegium.service.admin import database

# What depends on the way to a graph, and not on what it holds.
HISTORY = {"stale", "stale_ties", "former_ids"}
DIGEST = "conflict_inputs"  # of revisions, which are random


def snapshot(workspace, but=()):
    shown = "NOT {0}:Collegium AND NOT {0}:Ledger"
    queries = (
        f"MATCH (a) WHERE {shown.format('a')} RETURN properties(a) AS p, labels(a) AS labels",
        f"MATCH (a)-[r]->(b) WHERE {shown.format('a')} AND {shown.format('b')} "
        "RETURN properties(r) AS p, a.id, type(r), coalesce(b.id, b.key, b.name)",
    )

    def line(row):
        values = {name: value for name, value in row.pop("p").items() if name not in (*but, DIGEST)}
        values |= {name: sorted(values[name]) for name in values.keys() & {"loads"}}
        return str([sorted(row.pop("labels", ())), sorted(values.items()), *row.values()])

    return sorted(line(row) for query in queries for row in database.cypher(workspace, query))


def assert_equal(one, other):
    differing = sorted((each, each in one) for each in {*one} ^ {*other})
    assert not differing, "\n".join(f"{'+' if first else '-'} {each[:900]}" for each, first in differing[:8])
    assert len(one) == len(other)


def empty(workspace):
    workspace.graph.run_as_typed("MATCH (n) WHERE NOT n:Collegium DETACH DELETE n", {}, write=True)
