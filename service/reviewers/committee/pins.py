"""The pairs that a chair has pinned or forbidden. They hold for every later run, until they are freed."""

from collections.abc import Sequence

from collegium.answers.reviewers.assignments import ConflictOfInterest, Pin, some_conflicts
from collegium.answers.reviewers.solving import Constraints
from collegium.errors import InputError, require_choice
from collegium.etl.ledger.ties import PINS, Statement
from collegium.notices import warn
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.committee.conferences import Members, conference_name, find_conference
from collegium.service.reviewers.committee.conflicts import conflicts_under
from collegium.service.workspace import Workspace

_DECISIONS = ("pinned", "forbidden", "free")


def list_pins(workspace: Workspace, name: str) -> list[Pin]:
    stored = PINS.stored(workspace.graph, conference_name(workspace, name))
    return [Pin(paper, reviewer, decision) for (paper, reviewer), decision in stored.items()]


@recorded("pin pairs", "{name}: {pins}")
def set_pins(workspace: Workspace, name: str, pins: Sequence[Pin]) -> list[Pin]:
    """One wrong pair refuses them all."""
    conference = find_conference(workspace, name)
    with changing(workspace, conference.name) as door:
        members, decided = Members(door.graph, conference.name), dict[tuple[str, str], str]()
        for pin in pins:
            require_choice("decision", pin.decision, _DECISIONS)
            pair = members.paper(pin.paper), members.reviewer(pin.reviewer)
            if decided.setdefault(pair, pin.decision) != pin.decision:
                raise InputError(f"{pin.reviewer} on {pin.paper} is both {decided[pair]} and {pin.decision}.")
        conflicts = conflicts_under(workspace, conference, quiet=True) if "pinned" in decided.values() else []
        if barred := [each for each in conflicts if decided.get((each.paper, each.reviewer)) == "pinned"]:
            raise InputError(f"A pinned pair cannot have a conflict of interest: {some_conflicts(barred)}.")
        said = [Statement(pair, None if word == "free" else word) for pair, word in decided.items()]
        door.state("pin pairs", {PINS: said})
    return list_pins(workspace, name)


def with_pins(
    workspace: Workspace, name: str, own: Constraints, conflicts: Sequence[ConflictOfInterest]
) -> Constraints:
    """A run's `own` pairs overrule the pins, and so does a conflict that has come to light."""
    standing = {(each.paper, each.reviewer): each.decision for each in list_pins(workspace, name)}
    if barred := [each for each in conflicts if standing.get((each.paper, each.reviewer)) == "pinned"]:
        warn(f"These pinned pairs are left out, as they now have a conflict: {some_conflicts(barred)}")
    overruled = {*own.forbidden, *own.forced, *((each.paper, each.reviewer) for each in barred)}
    forbidden, forced = (
        tuple(pair for pair, decision in standing.items() if decision == word and pair not in overruled)
        for word in ("forbidden", "pinned")
    )
    return Constraints.joined([own, Constraints(forbidden, forced)])
