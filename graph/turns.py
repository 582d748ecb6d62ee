"""The locks by which the commands of one home take turns."""

from contextlib import AbstractContextManager

from collegium.notices import Notice
from collegium.runtime.locks import taking_turns
from collegium.settings import Settings

_ACTIVITIES = {"write": "neo4j.changing_graph", "upgrade": "neo4j.preparing_graph"}


def turn(settings: Settings, name: str, *, wait: float | None = None) -> AbstractContextManager[None]:
    return taking_turns(settings.home / f"{name}.lock", Notice(_ACTIVITIES[name]), wait=wait)
