"""Every kind of node: those that hold a user's data, by label, and Collegium's own."""

from collections.abc import Collection

from collegium.graph.model.conferences import (
    ARCHIVED_AUTHOR,
    ARCHIVED_PAPER,
    CONFERENCE,
    REVIEWER,
    RUN,
    SUBMISSION,
    WAITING_CONFLICT,
)
from collegium.graph.model.declaration import NodeKind, private
from collegium.graph.model.labs import DEMAND, LAB, OUTPUT
from collegium.graph.model.publications import AUTHOR, INSTITUTION, PAPER
from collegium.graph.model.venues import LISTING, VENUE

KINDS = {
    kind.label: kind
    for kind in (
        *(AUTHOR, PAPER, VENUE, LISTING, INSTITUTION),
        *(LAB, OUTPUT, DEMAND),
        *(CONFERENCE, SUBMISSION, REVIEWER, ARCHIVED_PAPER, ARCHIVED_AUTHOR, WAITING_CONFLICT, RUN),
    )
}
SEARCHABLE = [label for label, kind in KINDS.items() if kind.text_index]

# No count, walk or search shows these.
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


def main_label(labels: Collection[str]) -> str:
    """Of a node's labels, the one to show: Paper for a retracted paper, and Output for a patent."""
    return "Output" if "Output" in labels else min({*labels} - {"Uncounted", "Ledger"}, default="Node")
