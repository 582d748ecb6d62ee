"""Find nodes by what identifies them: an id that they have or had, a DOI, an ORCID, an ISSN and the like."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from collegium import limits
from collegium.etl.resolve.lookup import current_ids
from collegium.graph.browse.walks import Key, NodeSelection, Walker, Window
from collegium.graph.client import GraphRow
from collegium.service.data import identity
from collegium.service.workspace import Workspace
from collegium.tables.cells import as_doi, as_orcid, as_ror

_ISSN = re.compile(r"(?:e?issn:?\s*)?(\d{4})[-–]?(\d{3}[\dx])")
_PATENT_NUMBER = re.compile(r"[a-z]{2}\s?\d[\d.,/]{4,}(?:\s?[a-z]\d?)?")
_ID = re.compile(r"[^\s@]*[\d:][^\s@]*")  # a plain word is sought as a word, and an address not at all


def identified(workspace: Workspace, text: str, labels: Sequence[str], most: int) -> list[GraphRow]:
    """Rows of a `label` and a `node`, if the text is an identifier."""
    walker, text = Walker(workspace.graph, workspace.caller), text.strip()
    named: list[tuple[str, GraphRow | None]] = []
    if key := _key(text):
        for entity in identity.look_up(
            workspace, key, [label for label in identity.LABELS if label in labels]
        ):
            named.append((entity.label, walker.fetch(entity.label, [(entity.id,)])[0]))
    for label, number in _numbers(text.lower()):
        if label in labels:
            selection = NodeSelection(label, words=(number,))
            named += ((label, row["node"]) for row in walker.pages(selection, Window(most), [()])[0])
    found = {(label, node["id"]): {"label": label, "node": node} for label, node in named if node}
    return [*found.values()]


def survivors(workspace: Workspace, label: str, keys: Sequence[Key]) -> dict[Key, Key]:
    """For those of the keys that were merged away, the key of the node that took each over."""
    if label not in identity.LABELS:
        return {}
    ids = [key for (key,) in keys if isinstance(key, str) and 0 < len(key) <= limits.NAME_CHARACTERS]
    ids = [key for key in ids if "@" not in key or workspace.caller.sees_addresses]
    return {(former,): (current,) for former, current in current_ids(workspace.graph, label, ids).items()}


def as_stored(filters: dict[str, Any]) -> dict[str, Any]:
    """Let a filter take an identifier as it is pasted, such as a DOI's link."""
    readers = {"doi": as_doi, "orcid": as_orcid, "ror": as_ror}
    return {
        name: (name in readers and readers[name](str(value).strip())) or value
        for name, value in filters.items()
    }


def _numbers(text: str) -> Iterator[tuple[str, str]]:
    """An ISSN or a patent's number, as it is stored, with the label that has such."""
    if issn := _ISSN.fullmatch(text):
        yield "Venue", "-".join(issn.groups())
    if _PATENT_NUMBER.fullmatch(text):
        yield "Output", re.sub(r"\W", "", text)


def _key(text: str) -> str | None:
    if ror := as_ror(text):
        return f"ror:{ror.rpartition('/')[2]}"
    return as_doi(text) or as_orcid(text) or (text if _ID.fullmatch(text) else None)
