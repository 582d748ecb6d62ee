"""Every kind of node that holds a user's data, by label."""

from collegium.graph.model.conferences import CONFERENCE, REVIEWER, RUN, SUBMISSION, WAITING_CONFLICT
from collegium.graph.model.labs import DEMAND, LAB, OUTPUT
from collegium.graph.model.publications import AUTHOR, INSTITUTION, PAPER
from collegium.graph.model.venues import LISTING, VENUE

KINDS = {
    kind.label: kind
    for kind in (
        *(AUTHOR, PAPER, VENUE, LISTING, INSTITUTION),
        *(LAB, OUTPUT, DEMAND),
        *(CONFERENCE, SUBMISSION, REVIEWER, WAITING_CONFLICT, RUN),
    )
}
SEARCHABLE = [label for label, kind in KINDS.items() if kind.text_index]
