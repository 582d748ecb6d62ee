"""What a build did, and which of its steps are stale."""

from dataclasses import dataclass
from typing import Annotated

from collegium.notices import Notice


@dataclass(frozen=True)
class BuildStep:
    """What one step of a build did."""

    name: Annotated[str, "citations, authors, conflicts, experts, journals, stars or labs."]
    done: Annotated[bool, "False if the data cannot support it."]
    detail: Annotated[str, "What it made, or why it was skipped."]


@dataclass(frozen=True)
class Staleness:
    """A step of the build whose results are older than their data."""

    step: Annotated[str, "citations, authors, conflicts, experts, journals, stars or labs."]
    changed: Annotated[list[str], "Kinds of table, `career breaks`, or `edits` by Cypher or another client."]

    @property
    def message(self) -> Annotated[str, "The same as a sentence."]:
        return Notice("loads.stale", step=self.step, changed=self.changed)
