"""The pairs that a chair has pinned or forbidden. They hold for every later run, until they are freed."""

from collections.abc import Sequence

from collegium.answers.reviewers.assignments import Pin
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest, some_conflicts
from collegium.answers.reviewers.solving import Constraints
from collegium.errors import InputError, require_choice
from collegium.etl.ledger.ties import PINS, Statement
from collegium.notices import Notice, some, warn
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.committee.conferences import Members, conference_name, find_conference
from collegium.service.reviewers.committee.conflicts import conflicts_under
from collegium.service.reviewers.committee.makeup import withdrawn
from collegium.service.workspace import Workspace

_DECISIONS = ("pinned", "forbidden", "free")


def list_pins(workspace: Workspace, name: str) -> list[Pin]:
    stored = PINS.stored(workspace.graph, conference_name(workspace, name))
    return [Pin(paper, reviewer, decision) for (paper, reviewer), decision in stored.items()]


@recorded("pin pairs", "{name}: {pins}")
def set_pins(workspace: Workspace, name: str, pins: Sequence[Pin]) -> list[Pin]:
    """Pin, forbid or free pairs. If one is wrong, nothing changes."""
    conference = find_conference(workspace, name)
    with changing(workspace, conference.name) as door:
        members, decided = Members(door.graph, conference.name), dict[tuple[str, str], str]()
        for pin in pins:
            require_choice("decision", pin.decision, _DECISIONS)
            pair = members.paper(pin.paper), members.reviewer(pin.reviewer)
            if decided.setdefault(pair, pin.decision) != pin.decision:
                raise InputError(Notice("chairing.two_decisions", **vars(pin), earlier=decided[pair]))
        conflicts = conflicts_under(workspace, conference, quiet=True) if "pinned" in decided.values() else []
        if barred := [conflict for conflict in conflicts if decided.get(conflict.pair) == "pinned"]:
            raise InputError(Notice("chairing.pinned_in_conflict", pairs=some_conflicts(barred)))
        _warn_of_void_pins(workspace, name, [pair for pair, word in decided.items() if word == "pinned"])
        said = [Statement(pair, None if word == "free" else word) for pair, word in decided.items()]
        door.state("pin pairs", {PINS: said})
    return list_pins(workspace, name)


def _warn_of_void_pins(workspace: Workspace, name: str, pinned: Sequence[tuple[str, str]]) -> None:
    gone = withdrawn(workspace, name)
    papers, members = {paper.id for paper in gone.papers}, {member.id for member in gone.members}
    if void := [pair for pair in pinned if pair[0] in papers or pair[1] in members]:
        pairs = [Notice("runs.void_pair", paper=paper, reviewer=reviewer) for paper, reviewer in void]
        warn(Notice("runs.void_pairs", pairs=some(pairs)))


def with_pins(
    workspace: Workspace, name: str, own: Constraints, conflicts: Sequence[ConflictOfInterest]
) -> Constraints:
    """A run's `own` pairs overrule the pins, and so does a conflict that has come to light."""
    standing = {(pin.paper, pin.reviewer): pin.decision for pin in list_pins(workspace, name)}
    if barred := [conflict for conflict in conflicts if standing.get(conflict.pair) == "pinned"]:
        warn(Notice("chairing.pins_left_out", pairs=some_conflicts(barred)))
    overruled = {*own.forbidden, *own.forced, *(conflict.pair for conflict in barred)}
    holding = [pair for pair in standing if pair not in overruled]
    forbidden = tuple(pair for pair in holding if standing[pair] == "forbidden")
    forced = tuple(pair for pair in holding if standing[pair] == "pinned")
    return Constraints.joined([own, Constraints(forbidden, forced)])
