"""Who is asking, and what that entitles them to."""

from dataclasses import dataclass
from functools import reduce
from typing import Annotated

import psutil

from collegium.errors import ForbiddenError
from collegium.notices import Notice

READER, CHAIR, EDITOR, OFFICER, ADMINISTRATOR = ROLES = (
    "reader",
    "chair",
    "editor",
    "officer",
    "administrator",
)


@dataclass(frozen=True)
class Caller:
    """Who is asking."""

    name: Annotated[str, "As the record of changes names them."]
    role: Annotated[str, "reader, chair, editor, officer or administrator."] = ADMINISTRATOR
    conferences: Annotated[tuple[str, ...], "A chair's."] = ()
    pools: Annotated[tuple[str, ...], "An editor's."] = ()

    def has(self, *roles: str) -> bool:
        """An administrator has every role."""
        return self.role in (*roles, ADMINISTRATOR)

    def chairs(self, conference: str | None) -> bool:
        return self.has() or (self.role == CHAIR and conference in self.conferences)

    def edits(self, pool: str) -> bool:
        return self.has() or (self.role == EDITOR and pool in self.pools)

    @property
    def sees_addresses(self) -> bool:
        """Chairs and editors invite reviewers, and officers write to labs."""
        return self.has(CHAIR, EDITOR, OFFICER)

    @property
    def sees_career_breaks(self) -> bool:
        """Years away can tell of a birth or an illness."""
        return self.has()

    def require(self, *roles: str) -> None:
        if not self.has(*roles):
            needed = reduce(_either, dict.fromkeys((*roles, ADMINISTRATOR)))
            if self == GUEST:
                raise ForbiddenError(Notice("tokens.guest_lacks_role", needed=needed))
            raise ForbiddenError(Notice("tokens.lacks_role", needed=needed, role=self.role))


def _either(first: str, second: str) -> str:
    return Notice("tokens.either", first=first, second=second)


GUEST = Caller("guest", READER)  # any account on the server's machine, while the home has no tokens


def local_user() -> Caller:
    """Whoever can open the home can read its password, and so may do everything."""
    return Caller(f"user:{psutil.Process().username()}")
