"""Encode what the steps of a build have put off, and improve their models after each stage."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from collegium.errors import NotReadyError
from collegium.ml.encoding import Encoder
from collegium.notices import warn
from collegium.runtime.progress import announce
from collegium.service.freshness import Result
from collegium.service.workspace import Workspace


def catch_up(
    workspace: Workspace, first: Mapping[str, Result], redo: Callable[[str], Result]
) -> dict[str, Result]:
    """The steps' last results. They take turns, so that each has some vectors before another has all.

    Only `redo` holds the turn to write, so loads and assignments need not wait for hours.
    """
    results = dict(first)
    while waiting := [name for name, result in results.items() if result.backlog]:
        for name in waiting:
            stage = results[name].backlog[0]
            left = sum(len(each.texts) for result in results.values() for each in result.backlog)
            announce(
                ("Answers can be had while {} texts are encoded. A stopped build resumes").format(f"{left:,}")
            )
            try:
                Encoder(workspace.settings, stage.model).fill(stage.texts, later=left - len(stage.texts))
            except NotReadyError as error:
                warn(f"The model of {name} goes without some vectors, since {error}")
                results[name] = replace(results[name], backlog=())
                continue
            with workspace.writing():
                results[name] = redo(name)
    return results
