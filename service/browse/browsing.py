"""Pages, search and counts of the nodes that a caller may see."""

import base64
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from collegium import limits
from collegium.errors import ForbiddenError, InputError, require_range
from collegium.graph.browse.walks import Key, NodeSelection, Walker, Window
from collegium.graph.client import GraphRow
from collegium.graph.model.declaration import EVERYONE, NOBODY
from collegium.graph.model.kinds import KINDS, SEARCHABLE
from collegium.graph.model.relationships import PUBLIC_TYPES
from collegium.notices import Notice
from collegium.reports.admin import Stats
from collegium.service.admin import database
from collegium.service.browse import identifiers
from collegium.service.data import identity
from collegium.service.workspace import Workspace

PAGE_SIZE = 20
_VALUES = TypeAdapter(list[str | Annotated[int, Field(gt=-(2**63), lt=2**63)] | float])


@dataclass(frozen=True)
class Paging:
    """The arguments of a Relay connection."""

    first: int | None = None
    after: str | None = None
    last: int | None = None
    before: str | None = None
    order: str | None = None
    descending: bool = False


@dataclass(frozen=True)
class Page:
    rows: list[GraphRow]  # each with its `node`, `tie` and `cursor`
    has_previous: bool
    has_next: bool


def pack(*values: object) -> str:
    """An opaque text that stands for the values."""
    return base64.urlsafe_b64encode(json.dumps(values, ensure_ascii=False).encode()).decode()


def unpack(text: str, what: str) -> list[Any]:
    try:
        return _VALUES.validate_json(base64.urlsafe_b64decode(text))
    except ValueError:
        raise InputError(Notice("nodes.not_given", what=what)) from None


def words_of(text: str | None) -> tuple[str, ...]:
    require_range("The length of a search", len(text or ""), 0, limits.NAME_CHARACTERS)
    words = tuple((text or "").lower().split())
    require_range("The number of words in a search", len(words), 0, limits.SEARCH_WORDS)
    return words


def fetch(workspace: Workspace, keys: Sequence[Key], label: str) -> list[GraphRow | None]:
    """A key from before a merge gives the node that took it over."""
    walker = _walker(workspace)
    found = dict(zip(keys, walker.fetch(label, keys), strict=True))
    if merged := identifiers.survivors(workspace, label, [key for key, row in found.items() if not row]):
        found |= zip(merged, walker.fetch(label, [*merged.values()]), strict=True)
    return [found[key] for key in keys]


def count(workspace: Workspace, starts: Sequence[Key], selection: NodeSelection) -> list[int]:
    return _walker(workspace).count(selection, starts)


def pages(
    workspace: Workspace, starts: Sequence[Key], selection: NodeSelection, paging: Paging
) -> list[Page]:
    if paging.first is not None and paging.last is not None:
        raise InputError(Notice("nodes.first_and_last"))
    size = next(size for size in (paging.first, paging.last, PAGE_SIZE) if size is not None)
    require_range("The size of a page", size, 0, limits.PAGE)
    mark = f"{selection.label} {selection.step and selection.step.type} {paging.order}"
    after, before = (_place(cursor, mark) for cursor in (paging.after, paging.before))
    window = Window(size + 1, paging.order, paging.descending, after, before)
    if backwards := paging.last is not None:
        window = replace(window, descending=not paging.descending, after=before, before=after)

    def page(found: list[GraphRow]) -> Page:
        rows, more = [row | {"cursor": pack(mark, *row["place"])} for row in found[:size]], len(found) > size
        return Page(rows[::-1], more, bool(before)) if backwards else Page(rows, bool(after), more)

    return [*map(page, _walker(workspace).pages(selection, window, starts))]


def search(workspace: Workspace, text: str, labels: Sequence[str], top: int) -> list[GraphRow]:
    """Rows of a `label` and a `node`: what the text identifies, then those with every word in their name."""
    require_range("top", top, 1, limits.PAGE)
    walker, words, found = _walker(workspace), words_of(text), list[GraphRow]()
    if not any(map(str.isalnum, text)):
        return []
    indexes = {label: KINDS[label].text_index for label in SEARCHABLE if label in labels}
    for label in (label for label, index in indexes.items() if index != "texts"):
        (rows,) = walker.pages(NodeSelection(label, words=words), Window(top), [()])
        found += [row | {"label": label} for row in rows]
    if public := [label for label, index in indexes.items() if index == "texts"]:
        best = walker.search(text, public, top)
        found = best[: max(top - len(found), (top + 1) // 2)] + found
    exact = identifiers.identified(workspace, text, labels, top)
    known = {(row["label"], row["node"]["id"]) for row in exact}
    return [*exact, *(row for row in found if (row["label"], row["node"]["id"]) not in known)][:top]


def look_up(workspace: Workspace, text: str) -> list[tuple[str, Key]]:
    """The labels and keys of what is known by an id, DOI, ORCID, address or name. `fetch` may hide some."""
    if "@" in text and not workspace.caller.sees_addresses:
        raise ForbiddenError(Notice("nodes.no_lookup_by_email"))
    return [(entity.label, (entity.id,)) for entity in identity.look_up(workspace, text)]


def stats(workspace: Workspace) -> Stats:
    """Only an administrator's counts have the relationships of conferences and demands."""
    whole, walker = database.stats(workspace), _walker(workspace)
    if workspace.caller.has():
        return whole
    nodes: dict[str, int] = {}
    for kind in KINDS.values():
        if kind.visible == EVERYONE:
            nodes |= {label: whole.nodes.get(label, 0) for label in (kind.label, *kind.other_labels)}
        elif kind.visible != NOBODY:
            (nodes[kind.label],) = walker.count(NodeSelection(kind.label), [()])
    ties = {name: number for name, number in whole.relationships.items() if name in PUBLIC_TYPES}
    if ties.pop("AUTHORED", 0) and (bylines := workspace.graph.read("browse/public_bylines")[0]["bylines"]):
        ties = dict(sorted((ties | {"AUTHORED": bylines}).items()))
    return Stats({label: number for label, number in sorted(nodes.items()) if number}, ties)


def _walker(workspace: Workspace) -> Walker:
    return Walker(workspace.graph, workspace.caller)


def _place(cursor: str | None, mark: str) -> tuple[Any, ...] | None:
    if cursor is None:
        return None
    if (values := unpack(cursor, "cursor"))[:1] != [mark] or len(values) < 2:
        raise InputError(Notice("nodes.other_cursor"))
    return tuple(values[1:])
