"""The locks by which the commands of one home take turns."""

from contextlib import AbstractContextManager

from collegium.progress import taking_turns
from collegium.settings import Settings

_ACTIVITIES = {"write": "changing the graph", "upgrade": "preparing the graph"}


def turn(settings: Settings, name: str, *, wait: bool = True) -> AbstractContextManager[None]:
    settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
    return taking_turns(settings.home / f"{name}.lock", _ACTIVITIES[name], wait=wait)
