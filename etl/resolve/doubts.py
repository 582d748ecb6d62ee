"""Why two papers or two authors that may be one are kept apart."""

import json
from functools import lru_cache
from typing import NamedTuple

from collegium.notices import Notice


class Reason(NamedTuple):
    """The graph keeps a reason's English as `reason`, and these fields as `grounds` for other languages.

    A large graph has very many doubts, and a whole stored notice would take ten times the room.
    """

    cause: str  # the entry `apart_CAUSE` of the catalogue `identity`
    source: str | None = None  # the database that gave the two different ids
    same: str | None = None  # what two papers share: doi, title or id
    clues: tuple[tuple[str, int], ...] = ()  # what two authors share, and how often

    @property
    def notice(self) -> Notice:
        cause = Notice(f"identity.apart_{self.cause}", source=self.source)
        if self.same:
            return Notice(f"identity.same_{self.same}", cause=cause)
        clues = [Notice(f"identity.clue_{kind.replace(' ', '-')}", count=n) for kind, n in self.clues]
        return Notice("identity.shared", cause=cause, clues=clues or Notice("identity.name_alone"))

    @property
    def properties(self) -> dict[str, str]:
        return dict(zip(("reason", "grounds"), _stored(self), strict=True))


def doubt_row(one: str, other: str, reason: Reason) -> tuple[str, ...]:
    return one, other, *_stored(reason)


@lru_cache(maxsize=10_000)
def stored_reason(text: str, grounds: str | None) -> str:
    """Doubts that an earlier release stored have only their text."""
    return Reason(*json.loads(grounds)).notice if grounds else text


@lru_cache(maxsize=10_000)
def _stored(reason: Reason) -> tuple[str, str]:
    return str(reason.notice), json.dumps(reason, separators=(",", ":"))
