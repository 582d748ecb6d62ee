"""The locks by which the commands of one home take turns."""

from contextlib import AbstractContextManager

from collegium.runtime.locks import taking_turns
from collegium.settings import Settings

_ACTIVITIES = {"write": "changing the graph", "upgrade": "preparing the graph"}


def turn(settings: Settings, name: str, *, wait: float | None = None) -> AbstractContextManager[None]:
    return taking_turns(settings.home / f"{name}.lock", _ACTIVITIES[name], wait=wait)
