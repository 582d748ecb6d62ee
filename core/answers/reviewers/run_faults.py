"""How a stored run no longer fits its conference, and whether a repair would succeed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from collegium.answers.fields import Id
from collegium.answers.reviewers.assignments import Run
from collegium.notices import Notice, some

# A run with only these faults lacks pairs. Every other fault is a pair that must go.
LACKS = ("late paper", "too few reviewers", "unmet pin")


@dataclass(frozen=True)
class Fault:
    """One way in which a run no longer fits its conference."""

    kind: Annotated[
        str,
        "withdrawn paper, withdrawn reviewer, listed twice, other role, on hold, overloaded, conflict, "
        "forbidden pair, other track, two seats, too many reviewers, too few reviewers, late paper, "
        "unmet pin or broken rule.",
    ]
    paper: Annotated[Id | None, "The submission's id, if it concerns one."]
    reviewer: Annotated[Id | None, "The reviewer's id, if it concerns one."]
    text: Annotated[str, "The fault, in words."]


def no_longer_holds(run: Run, found: Sequence[Fault]) -> Notice:
    return Notice("runs.no_longer_holds", run=run.number, causes=some([fault.text for fault in found]))


@dataclass(frozen=True)
class CheckedRun(Run):
    """A stored assignment of a conference, checked against the conference as it is now."""

    holds: Annotated[bool, "Whether it still fits, which is when it has no `faults`."]
    faults: Annotated[list[Fault], "What has changed since, that `repair` would mend."]


@dataclass(frozen=True)
class RepairCheck:
    """Whether `repair` would succeed with the run's own quotas."""

    obstacle: Annotated[str | None, "The refusal that it would meet, if any."]
    max_load: Annotated[
        int | None, "The least maximum load that overcomes the obstacle, if a modest one does."
    ]
