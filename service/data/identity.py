"""Find papers, people and venues by any id, list those that may be the same, and merge or split them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from more_itertools import chunked

from collegium import limits
from collegium.errors import InputError, NotFoundError, require_choice, require_range
from collegium.etl.ledger import decisions as ledger
from collegium.etl.resolve.authors.spellings import likeness, spelling
from collegium.etl.resolve.institutions.keys import name_key
from collegium.etl.resolve.institutions.matching import usual_key
from collegium.etl.resolve.lookup import current_ids, find_nodes
from collegium.etl.resolve.venues.mentions import namings_meant
from collegium.graph.browse.fulltext import quoted
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, some
from collegium.reports.identity import Decision, DecisionSubject, Doubt, Entity, Signed
from collegium.runtime.progress import track
from collegium.service.data.changes import recorded
from collegium.service.data.door import Door, changing
from collegium.service.data.doubts import list_doubts
from collegium.service.workspace import Workspace
from collegium.tables.cells import as_doi, as_orcid, as_ror

KINDS = {"paper": "Paper", "author": "Author", "venue": "Venue"}
PAPERS_AT_ONCE = 30_000
LABELS = ("Author", "Paper", "Institution", "Venue")


def look_up(workspace: Workspace, text: str, labels: Sequence[str] = LABELS) -> list[Entity]:
    """Find what has this id. Failing that, try former and other ids, DOI, ORCID, address, name and ISSN."""
    require_range("The length of an id", len(text := text.strip()), 1, limits.NAME_CHARACTERS)
    graph, orcid = workspace.graph, as_orcid(text)

    def read(keys: list[str]) -> list[Entity]:
        found = [[label, row["id"]] for label in labels for row in find_nodes(graph, label, keys)]
        return _entities(graph, found)

    def called(label: str, ids: Callable[[Graph, str], list[str]]) -> list[Entity]:
        return _entities(graph, [[label, key] for key in ids(graph, text)]) if label in labels else []

    return (
        _entities(graph, [[label, text] for label in labels])
        or read([text, as_doi(text) or orcid or text.lower()])
        or called("Author", _spelled)
        or called("Venue", _venues_called)
        or called("Institution", _institutions)
    )


def institutions_called(graph: Graph, text: str) -> list[GraphRow]:
    """The institutions with this id or any spelling of this name, whoever may see them."""
    keys = {"ror": as_ror(text), "key": name_key(text), "loose_key": usual_key(text)}
    search = f"{quoted(text)} {quoted(name_key(text))}"
    return graph.read("data/identity/institutions_called", text=text, search=search, **keys)


def find(workspace: Workspace, text: str, labels: Sequence[str] = LABELS) -> Entity:
    found = look_up(workspace, text, labels)
    if not found:
        raise NotFoundError(Notice("identity.unknown", kinds=_either(labels), text=text))
    if len(found) > 1:
        choices = [Notice("identity.choice", id=entity.id, kind=entity.label.lower()) for entity in found]
        code = "identity.ambiguous" if len({entity.label for entity in found}) > 1 else "identity.namesakes"
        raise InputError(Notice(code, text=text, choices=some(choices)))
    return found[0]


def papers_of(workspace: Workspace, author: Entity) -> list[Signed]:
    return [Signed(**row) for row in workspace.graph.read("data/identity/signed", ids=author.papers)]


def doubts(workspace: Workspace, kind: str | None = None) -> list[Doubt]:
    """List the doubts: those about papers first, then those about authors by how much may be wrong."""
    return list_doubts(workspace.graph, _labels(kind))


@recorded("merge", "{ids}")
def merge(workspace: Workspace, ids: Sequence[str], *, kind: str | None = None) -> Entity:
    """Make papers, authors or venues one, for good."""
    with changing(workspace) as door:
        label, keys = _several(workspace, ids, kind)
        door.revise(partial(ledger.merge, kind=label.lower(), ids=keys))
    return find(workspace, keys[0], [label])


@recorded("keep apart", "{ids}")
def keep_apart(workspace: Workspace, ids: Sequence[str], *, kind: str | None = None) -> list[Entity]:
    """Settle that papers, authors or venues are not the same."""
    with changing(workspace) as door:
        label, keys = _several(workspace, ids, kind)
        door.revise(partial(ledger.keep_apart, kind=label.lower(), ids=keys))
    return [find(workspace, key, [label]) for key in keys]


@recorded("split", "{whole}, off {off}")
def split(workspace: Workspace, whole: str, off: Sequence[str], *, kind: str | None = None) -> list[Entity]:
    """Take papers from an author, records from a paper, or names from a venue. What stays comes first."""
    with changing(workspace) as door:
        entity = find(workspace, whole, _labels(kind))
        if entity.label == "Venue":
            return _split_venue(door, entity, off)
        if entity.label == "Paper":
            door.revise(partial(ledger.split, kind="paper", whole=entity.id, off=off))
            stays = next(key for key in (entity.id, *entity.other_ids) if key not in off)
            return [find(workspace, key, ["Paper"]) for key in (stays, off[0])]
        papers = [find(workspace, key, ["Paper"]).id for key in off]
        before = set(door.graph.ids("resolve/authors/of_papers", ids=entity.papers)) - {entity.id}
        door.revise(partial(ledger.split, kind="author", whole=entity.id, off=papers))
        after = set(door.graph.ids("resolve/authors/of_papers", ids=entity.papers)) - before
    authors = _entities(door.graph, [["Author", key] for key in after])
    return sorted(authors, key=lambda author: papers[0] in author.papers)


@recorded("confirm", "{author}, on {papers}")
def confirm(workspace: Workspace, author: str, papers: Sequence[str]) -> Entity:
    """Settle that some papers, which were given to an author in doubt, are theirs."""
    if not papers:
        raise InputError(Notice("identity.nothing_to_confirm"))
    with changing(workspace) as door:
        key, named = (
            find(workspace, author, ["Author"]).id,
            [find(workspace, text, ["Paper"]).id for text in papers],
        )
        door.revise(partial(ledger.confirm, author=key, papers=named))
    return find(workspace, key, ["Author"])


def resolve_authors(workspace: Workspace) -> None:
    """Decide anew who is who, with this release's model and the venues as they now are. Decisions hold."""
    with changing(workspace) as door:
        batches = chunked(door.graph.ids("resolve/authors/all_papers"), PAPERS_AT_ONCE)
        for papers in track([*batches], Notice("loads.writing_authors")):
            door.revise(partial(ledger.resolve_again, papers=papers))


def decisions(workspace: Workspace) -> list[Decision]:
    rows = workspace.graph.read("resolve/decisions")
    names = _names(workspace.graph, {subject for row in rows for subject in _named_by(row)})
    return [_decision(row, names) for row in rows]


@recorded("undo decision", "{number}")
def withdraw(workspace: Workspace, number: int) -> None:
    """Take a decision back, and let the evidence decide again."""
    with changing(workspace) as door:
        door.revise(partial(ledger.withdraw, number=number))


def _spelled(graph: Graph, text: str) -> list[str]:
    """The authors who have had a name on any byline."""
    name = spelling(text)
    ids = [row["id"] for row in find_nodes(graph, "Author", [name.block])]
    rows = graph.read("data/identity/names", ids=ids)

    def same(other: str) -> bool:
        return spelling(other).in_full == name.in_full and bool(likeness(name, spelling(other)))

    return [row["id"] for row in rows if any(map(same, row["names"]))]


def _venues_called(graph: Graph, text: str) -> list[str]:
    return graph.ids(
        "data/identity/venues_called", text=text, search=f"name:{quoted(text)} issn:{quoted(text)}"
    )


def _institutions(graph: Graph, text: str) -> list[str]:
    return [row["id"] for row in institutions_called(graph, text)]


def _split_venue(door: Door, venue: Entity, off: Sequence[str]) -> list[Entity]:
    leaving = [naming for text in off for naming in namings_meant(text, venue.namings) or [text]]
    door.revise(partial(ledger.split, kind="venue", whole=venue.id, off=list(dict.fromkeys(leaving))))
    stays = next(naming for naming in venue.namings if naming not in leaving)
    ids = [door.graph.ids("data/identity/venue_named", naming=naming)[0] for naming in (stays, leaving[0])]
    return [entity for key in ids for entity in _entities(door.graph, [["Venue", key]])]


def _labels(kind: str | None) -> list[str]:
    if kind:
        require_choice("kind", kind, KINDS)
    return [KINDS[kind]] if kind else list(KINDS.values())


def _several(workspace: Workspace, ids: Sequence[str], kind: str | None) -> tuple[str, list[str]]:
    found = [find(workspace, text, _labels(kind)) for text in ids]
    if len({entity.label for entity in found}) > 1:
        raise InputError(Notice("identity.mixed_kinds"))
    if len(keys := list(dict.fromkeys(entity.id for entity in found))) < 2:
        raise InputError(Notice("identity.only_one", given=some(ids), found=some(keys)))
    return found[0].label, keys


def _entities(graph: Graph, named: list[list[str]]) -> list[Entity]:
    return [Entity(**row) for row in graph.read("data/identity/entities", rows=named)]


def _named_by(decision: GraphRow) -> list[tuple[str, str]]:
    """Labels and ids. What is split off an author, or confirmed as theirs, are papers."""
    label = KINDS[decision["kind"]]
    others = "Paper" if label == "Author" and decision["action"] in ("split_off", "confirm") else label
    return [(others if at else label, key) for at, key in enumerate(decision["ids"])]


def _names(graph: Graph, named: set[tuple[str, str]]) -> dict[tuple[str, str], str | None]:
    """The names of nodes, by their labels and the ids that they have or had."""
    current = {
        (label, former): (label, key)
        for label in KINDS.values()
        for former, key in current_ids(graph, label, (key for own, key in named if own == label)).items()
    }
    nodes = _entities(graph, [[*node] for node in {*named, *current.values()}])
    names = {(node.label, node.id): node.name for node in nodes}
    return {node: names.get(node) or names.get(current.get(node, node)) for node in named}


def _decision(row: GraphRow, names: Mapping[tuple[str, str], str | None]) -> Decision:
    """One that an earlier release stored has only its summary."""
    action, (first, *others) = row["action"], row["ids"] or [""]
    summary = row["summary"] or Notice(f"identity.decided_{action}", first=first, others=" ".join(others))
    subjects = [DecisionSubject(key, label, names[label, key]) for label, key in _named_by(row)]
    return Decision(row["number"], row["kind"], summary, row["made"], action, row["ids"], subjects)


def _either(labels: Sequence[str]) -> Notice:
    first, *others = labels
    if not others:
        return Notice("identity.kind", kind=first.lower())
    return Notice("identity.either", kind=first.lower(), others=_either(others))
