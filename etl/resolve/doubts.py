"""Why two papers or two authors that may be one are kept apart, and why an author may be two."""

import json
from functools import lru_cache
from typing import NamedTuple

from collegium.notices import Notice


class Reason(NamedTuple):
    """The graph keeps a reason's English as `reason`, and these fields as `grounds` for other languages.

    A large graph has very many doubts, and a whole stored notice would take ten times the room.
    """

    cause: str  # the entry `cause_CAUSE` of the catalogue `identity`
    source: str | None = None  # the database that gave the two different ids
    same: str | None = None  # what two papers share: doi, title or id
    clues: tuple[tuple[str, int], ...] = ()  # what two authors share, and how often
    percent: int = 0  # how likely two authors are one

    @staticmethod
    @lru_cache(maxsize=10_000)
    def stored(grounds: str) -> "Reason":
        cause, source, same, clues, percent = json.loads(grounds)
        return Reason(cause, source, same, tuple(map(tuple, clues)), percent)

    @property
    def chance(self) -> float:
        return self.percent / 100

    @property
    def notice(self) -> Notice:
        return _worded(self)

    @property
    def properties(self) -> dict[str, str]:
        return dict(zip(("reason", "grounds"), _stored(self), strict=True))


class DoubtfulMerge(NamedTuple):
    """Some of an author's papers that may be a namesake's."""

    papers: list[str]
    name: str  # on their bylines
    reason: Reason

    @classmethod
    def stored(cls, text: str) -> "DoubtfulMerge":
        papers, name, grounds = json.loads(text)
        return cls(papers, name, Reason.stored(json.dumps(grounds)))

    @property
    def text(self) -> str:
        return _json(self)


def doubt_row(one: str, other: str, reason: Reason) -> tuple[str, ...]:
    return one, other, *_stored(reason)


@lru_cache(maxsize=10_000)
def _worded(reason: Reason) -> Notice:
    cause = Notice(f"identity.cause_{reason.cause}", source=reason.source)
    if reason.same:
        return Notice(f"identity.same_{reason.same}", cause=cause)
    clues = [Notice(f"identity.clue_{kind}", count=count) for kind, count in reason.clues]
    return Notice("identity.shared", cause=cause, clues=clues or Notice("identity.name_alone"))


@lru_cache(maxsize=10_000)
def _stored(reason: Reason) -> tuple[str, str]:
    return str(reason.notice), _json(reason)


def _json(fields: tuple[object, ...]) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
