"""Which loads each model has read, so that undoing any other load can leave it in place."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from collegium.runtime.files import replacing
from collegium.service.workspace import Workspace

_FILE = "loads.json"


@contextmanager
def noting_loads(workspace: Workspace, step: str) -> Iterator[None]:
    """Wrap the making of a step's model. The caller holds the turn to write, so no load comes meanwhile."""
    _note(workspace, step, None)  # a killed build can leave either model
    yield
    _note(workspace, step, sorted(workspace.graph.ids("build/entries")))


def may_have_read(workspace: Workspace, step: str, load: str) -> bool:
    loads = _noted(workspace).get(step)
    return loads is None or load in loads


def _noted(workspace: Workspace) -> dict[str, list[str] | None]:
    try:
        return dict(json.loads((workspace.models.folder / _FILE).read_bytes()))
    except (FileNotFoundError, ValueError):
        return {}


def _note(workspace: Workspace, step: str, loads: list[str] | None) -> None:
    with replacing(workspace.models.folder / _FILE) as draft:
        draft.write_text(json.dumps(_noted(workspace) | {step: loads}, sort_keys=True))
