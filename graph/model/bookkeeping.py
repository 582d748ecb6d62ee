"""Collegium's own nodes. No count, walk or search shows them."""

from collegium.graph.model.declaration import NodeKind, private

BOOKKEEPING = (
    NodeKind("Collegium", "The graph's header, with its format.", key=("key",)),
    NodeKind("Load", "A load or an edit.", other_labels=("Ledger",)),
    NodeKind(
        "Record", "A paper as one load gave it.", (private("paper", str, "Its paper's id.", index="value"),)
    ),
    NodeKind(
        "Rows",
        "The rows of any other table, as one load gave them.",
        (
            private("load", str, "The load's id.", index="value"),
            private("kind", str, "What the rows are.", index="value"),
        ),
        unique=False,
    ),
    NodeKind("Decision", "A merge or a split that a user made.", unique=False),
    NodeKind("Erasure", "What keeps an erased person out of later loads.", unique=False),
)
