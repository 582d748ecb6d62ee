"""Which lab can meet this demand?"""

# Former names.
from collections.abc import Sequence
from typing import Any

from collegium.answers.labs.matches import LabMatch
from collegium.answers.labs.options import Matching
from collegium.service.labs import ask
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand


def match(
    workspace: Workspace, demands: Sequence[Demand], *, top: int = 10, **how: Any
) -> list[list[LabMatch]]:
    return [
        advice.matches for advice in ask.advise(workspace, demands, Matching(**how), top=top, teams=False)
    ]


def match_stored(workspace: Workspace) -> dict[str, list[LabMatch]]:
    return {advice.id: advice.matches for advice in ask.advise_stored(workspace, teams=False)}
