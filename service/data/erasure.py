"""Erase people from all that the home keeps."""

from collections.abc import Sequence
from functools import partial

from collegium.answers.identity import Erased
from collegium.etl.ledger import erase as erasing
from collegium.service.changes import forget_names, recorded
from collegium.service.identity import find
from collegium.service.workspace import Workspace


@recorded("erase")
def erase(workspace: Workspace, people: Sequence[str]) -> Erased:
    """Remove people for good, and build again whatever this home has built from them."""
    from collegium.service import building, jobs

    with workspace.writing() as graph:
        names = {(found := find(workspace, each, ["Author"])).id: found.name for each in people}
        ids = list(names)
        # Erasing one can change the id of another.
        papers = sum(
            graph.transaction(partial(erasing.erase, author=find(workspace, key, ["Author"]).id))
            for key in ids
        )
    forget_names(workspace, [*people, *names, *names.values()])
    jobs.forget_ended(workspace.settings.home)  # their reports and exports can name anyone
    if steps := building.built_steps(workspace):
        building.build(workspace, steps)
    return Erased(len(ids), papers, steps)
