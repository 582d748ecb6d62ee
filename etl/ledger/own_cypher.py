"""Run a user's own Cypher so that what it deletes stays deleted.

A tie that users state, such as a bid, is taken back in the ledger. What the rows of a load gave would come
back from them, so its deletion is refused.
"""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from collegium.errors import GraphError, InputError
from collegium.etl.ledger.adopting import BY_CYPHER
from collegium.etl.ledger.edits import entry
from collegium.etl.ledger.entries import keep_statements
from collegium.etl.ledger.ties import Key, Statement, Tie, ties_of
from collegium.graph.client import Graph, GraphRow
from collegium.graph.model.kinds import KINDS
from collegium.notices import Notice, some

_DELETE = re.compile(r"\bDELETE\b", re.IGNORECASE)
_IN_BATCHES = "can only be executed in an implicit transaction"


def run_lastingly(graph: Graph, query: str, parameters: Mapping[str, Any]) -> list[GraphRow]:
    """If it raises InputError, the query has changed nothing."""
    before = _ties(graph)
    if not _DELETE.search(query):  # it may be one that Neo4j runs only outside a transaction
        rows = graph.run_as_typed(query, parameters, write=True)
        graph.transaction(partial(_enter_removals, before=before))
        return rows
    counted = _counts(graph)

    def run(inside: Graph) -> list[GraphRow]:
        rows = inside.write_together([query], parameters)
        left = _counts(inside)
        if left["Load"] and (lost := counted - left):  # nothing comes back if the ledger has gone too
            kinds = [Notice("library.deleted", kind=kind, count=count) for kind, count in lost.items()]
            raise InputError(Notice("library.would_come_back", kinds=some(kinds)))
        _enter_removals(inside, before)
        return rows

    try:
        return graph.transaction(run)
    except GraphError as error:
        if _IN_BATCHES in str(error):
            raise InputError(Notice("library.deletes_in_batches")) from error
        raise


def _counts(graph: Graph) -> Counter[str]:
    return Counter(
        {row["kind"]: row["count"] for row in graph.read("ledger/derived_counts", labels=[*KINDS])}
    )


def _ties(graph: Graph) -> dict[tuple[str | None, Tie], set[Key]]:
    """The keys of the stored ties, by conference and kind."""
    return {
        (conference, tie): set(tie.stored(graph, conference))
        for conference in [None, *graph.ids("reviewers/conference_names")]
        for tie in ties_of(conference)
        if tie.of_conference == bool(conference)
    }


def _enter_removals(graph: Graph, before: Mapping[tuple[str | None, Tie], set[Key]]) -> None:
    removed: dict[str | None, dict[Tie, list[Key]]] = {}
    for (conference, tie), keys in _ties(graph).items():
        if gone := before.get((conference, tie), set()) - keys:
            removed.setdefault(conference, {})[tie] = sorted(gone)
    for conference, ties in removed.items() if removed and _counts(graph)["Load"] else ():
        with entry(graph, BY_CYPHER, conference) as edit:
            for tie, stated in ties.items():
                keep_statements(graph, edit, tie, [Statement(key, None) for key in stated])
