"""Who is who: find by any id, list what is in doubt, merge and split."""

from collections.abc import Sequence
from functools import partial

from collegium import limits
from collegium.errors import InputError, NotFoundError, require_choice, require_range
from collegium.etl.ledger import merge_and_split
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.known_keys import find_nodes
from collegium.graph.client import Graph
from collegium.notices import some
from collegium.reports.identity import Decision, Doubt, Entity
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.workspace import Workspace
from collegium.tables.cells import as_doi, as_orcid

KINDS = {"paper": "Paper", "author": "Author"}
_LABELS = ("Author", "Paper", "Institution", "Venue")


def look_up(workspace: Workspace, text: str, labels: Sequence[str] = _LABELS) -> list[Entity]:
    """What has this id. Else what had it or has it from another source, this DOI, ORCID, address or name."""
    require_range("The length of an id", len(text := text.strip()), 1, limits.NAME_CHARACTERS)
    graph, name, orcid = workspace.graph, spelling(text), as_orcid(text)

    def read(keys: list[str]) -> list[Entity]:
        found = [[label, row["id"]] for label in labels for row in find_nodes(graph, label, keys)]
        return _entities(graph, found)

    return (
        _entities(graph, [[label, text] for label in labels])
        or read([text, as_doi(text) or orcid or text.lower()])
        or [each for each in read([name.block]) if spelling(each.name).in_full == name.in_full]
    )


def find(workspace: Workspace, text: str, labels: Sequence[str] = _LABELS) -> Entity:
    found = look_up(workspace, text, labels)
    if not found:
        raise NotFoundError(f"No {' or '.join(labels).lower()} is known as {text!r}.")
    if len(found) > 1:
        choices = some([f"{each.id} ({each.label.lower()})" for each in found])
        raise InputError(f"{text!r} could be {choices}. Give the id of one, or say which kind it is.")
    return found[0]


def doubts(workspace: Workspace, kind: str | None = None) -> list[Doubt]:
    """Papers first, and the authors with the most papers before the others."""
    return [Doubt(**row) for row in workspace.graph.read("data/identity/doubts", labels=_labels(kind))]


@recorded("merge", "{ids}")
def merge(workspace: Workspace, ids: Sequence[str], *, kind: str | None = None) -> Entity:
    """Make papers or authors one, for good."""
    with changing(workspace) as door:
        label, keys = _several(workspace, ids, kind)
        door.revise(
            partial(
                merge_and_split.merge_papers if label == "Paper" else merge_and_split.merge_authors, ids=keys
            )
        )
    return find(workspace, keys[0], [label])


@recorded("keep apart", "{ids}")
def keep_apart(workspace: Workspace, ids: Sequence[str], *, kind: str | None = None) -> list[Entity]:
    """Settle that papers or authors are not the same."""
    with changing(workspace) as door:
        label, keys = _several(workspace, ids, kind)
        door.revise(
            partial(
                merge_and_split.part_papers if label == "Paper" else merge_and_split.part_authors, ids=keys
            )
        )
    return [find(workspace, key, [label]) for key in keys]


@recorded("split", "{whole}, off {off}")
def split(workspace: Workspace, whole: str, off: Sequence[str], *, kind: str | None = None) -> list[Entity]:
    """Give an author's papers to a namesake, or take records from a paper. What stays comes first."""
    with changing(workspace) as door:
        entity = find(workspace, whole, _labels(kind))
        if entity.label == "Paper":
            door.revise(partial(merge_and_split.split_paper, paper=entity.id, keys=off))
            stays = next(key for key in (entity.id, *entity.other_ids) if key not in off)
            return [find(workspace, key, ["Paper"]) for key in (stays, off[0])]
        papers = [find(workspace, each, ["Paper"]).id for each in off]
        before = set(door.graph.ids("write/authors/of_papers", ids=entity.papers)) - {entity.id}
        door.revise(partial(merge_and_split.split_author, author=entity.id, papers=papers))
        after = set(door.graph.ids("write/authors/of_papers", ids=entity.papers)) - before
    return sorted(
        _entities(door.graph, [["Author", key] for key in after]), key=lambda each: papers[0] in each.papers
    )


def decisions(workspace: Workspace) -> list[Decision]:
    rows = workspace.graph.read("ledger/decisions/stored")
    return [Decision(row["number"], row["kind"], row["summary"], row["made"]) for row in rows]


@recorded("undo decision", "{number}")
def withdraw(workspace: Workspace, number: int) -> None:
    """Take a decision back, and let the evidence decide again."""
    with changing(workspace) as door:
        door.revise(partial(merge_and_split.withdraw, number=number))


def _labels(kind: str | None) -> list[str]:
    if kind:
        require_choice("kind", kind, KINDS)
    return [KINDS[kind]] if kind else list(KINDS.values())


def _several(workspace: Workspace, ids: Sequence[str], kind: str | None) -> tuple[str, list[str]]:
    found = [find(workspace, each, _labels(kind)) for each in ids]
    if len({each.label for each in found}) > 1:
        raise InputError("Name either papers or authors, and not both.")
    if len(keys := list(dict.fromkeys(each.id for each in found))) < 2:
        raise InputError(f"Name two or more. {some(ids)} is only one: {some(keys)}.")
    return found[0].label, keys


def _entities(graph: Graph, named: list[list[str]]) -> list[Entity]:
    return [Entity(**row) for row in graph.read("data/identity/entities", rows=named)]
