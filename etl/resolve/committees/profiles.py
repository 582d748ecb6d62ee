"""What a search of OpenAlex's author profiles found for a reviewer. It is stored on the reviewer as JSON."""

import re
from typing import Literal, Self

from pydantic import BaseModel

from collegium.graph.client import GraphRow
from collegium.text import fingerprint

_ID = re.compile(r"(?:https?://(?:api\.)?openalex\.org/(?:authors/)?|openalex:)?(A\d{1,15})", re.I)
STANDINGS = ("theirs", "stray", "candidate")


class OpenAlexProfile(BaseModel):
    id: str  # as the graph has it, after "openalex:"
    name: str
    orcid: str | None = None
    institutions: list[str] = []
    works: int = 0
    topics: list[str] = []
    # A stray is a small second profile of the same name and place. It gives conflicts, and no expertise.
    standing: Literal["theirs", "stray", "candidate"] = "candidate"


class ProfileSearch(BaseModel):
    asked: str = ""  # a digest of the reviewer's row, or empty if no search was made
    profiles: list[OpenAlexProfile] = []
    is_cut: bool = False  # whether more profiles fit than were kept
    fetched: dict[str, int] = {}  # the profiles whose works were loaded, each with the batch that it is in

    @classmethod
    def of(cls, reviewer: GraphRow) -> Self:
        """A search for an earlier name, ORCID or affiliation no longer counts."""
        stored = cls.model_validate_json(reviewer["openalex"] or "{}")
        return stored if stored.asked == digest(reviewer) else cls(fetched=stored.fetched)

    def ids(self, *standings: str) -> list[str]:
        return [profile.id for profile in self.profiles if profile.standing in standings]


def digest(reviewer: GraphRow) -> str:
    return fingerprint(reviewer["name"], reviewer["orcid"], *reviewer["affiliation"])


def profile_id(text: str) -> str | None:
    """Read "A123", "openalex:A123" or a profile's address."""
    return f"openalex:{found[1].upper()}" if (found := _ID.fullmatch(text.strip())) else None
