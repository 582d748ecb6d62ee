"""Tokens for callers of the API. Only a hash of each is kept."""

import hashlib
import json
import secrets
from collections.abc import Sequence

from collegium import limits
from collegium.access import CHAIR, ROLES, Caller, Token
from collegium.errors import InputError, NotFoundError, UnauthenticatedError, require_choice, require_range
from collegium.service.admin.registry import now, registry
from collegium.service.data.changes import recorded
from collegium.service.workspace import Workspace


@recorded("create token", "{name}, {role} {conferences}")
def create_token(
    workspace: Workspace, name: str, role: str, conferences: Sequence[str] = (), days: float | None = None
) -> str:
    """Return its secret, which cannot be had again."""
    name, role, conferences = name.strip(), role.strip().lower(), [each.strip() for each in conferences]
    require_choice("role", role, ROLES)
    for text in (name, *conferences):
        require_range("The length of a name", len(text), 1, limits.NAME_CHARACTERS)
    if (role == CHAIR) != bool(conferences):
        raise InputError("A chair's token needs --conference NAME, and no other takes it.")
    if days is not None and not 0 < days <= limits.TOKEN_DAYS:
        raise InputError(f"--days must be above 0 and at most {limits.TOKEN_DAYS:,}, not {days:g}.")
    secret = _new_secret()
    row = _digest(secret), name, role, json.dumps(conferences), now(), days and now(days)
    with registry(workspace.settings.home) as database:
        if not database.execute("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?, ?, ?, NULL)", row).rowcount:
            raise InputError(f"A token has been called {name!r} before. Choose another name.")
    return secret


@recorded("revoke token", "{name}")
def revoke_token(workspace: Workspace, name: str) -> None:
    with registry(workspace.settings.home) as database:
        revoke = "UPDATE tokens SET revoked = coalesce(revoked, ?) WHERE name = ?"
        if not database.execute(revoke, (now(), name.strip())).rowcount:
            raise NotFoundError(f"There is no token {name!r}. `collegium token list` lists them.")


def list_tokens(workspace: Workspace) -> list[Token]:
    with registry(workspace.settings.home) as database:
        rows = database.execute("SELECT name, role, conferences, created, expires, revoked FROM tokens")
        return [Token(**dict(row) | {"conferences": json.loads(row["conferences"])}) for row in rows]


def has_tokens(workspace: Workspace) -> bool:
    """Revoked and expired ones count, so that the end of the last does not open the server."""
    with registry(workspace.settings.home) as database:
        return bool(workspace.settings.api_token or database.execute("SELECT 1 FROM tokens").fetchone())


def new_owner_token(workspace: Workspace) -> str | None:
    """For whoever starts the server of a home without tokens. It is stored nowhere, so it ends with it."""
    return None if has_tokens(workspace) else _new_secret()


def authenticate(workspace: Workspace, secret: str, owner_token: str | None = None) -> Caller:
    digest, master = _digest(secret), workspace.settings.api_token
    if owner_token and secrets.compare_digest(digest, _digest(owner_token)):
        return workspace.caller
    if master and secrets.compare_digest(digest, _digest(master.get_secret_value())):
        return Caller("COLLEGIUM_API_TOKEN")
    with registry(workspace.settings.home) as database:
        row = database.execute("SELECT * FROM tokens WHERE digest = ?", [digest]).fetchone()
    if not row and owner_token and secret:
        raise UnauthenticatedError("This token is not the server's. It prints a new one at every start.")
    if not row:
        raise UnauthenticatedError("Send the header `Authorization: Bearer` with a token of this server.")
    if row["revoked"] or (row["expires"] and row["expires"] <= now()):
        ended = "was revoked" if row["revoked"] else "has expired"
        raise UnauthenticatedError(f"This token {ended}. Ask the server's administrator for a new one.")
    return Caller(f"token:{row['name']}", row["role"], tuple(json.loads(row["conferences"])))


def _new_secret() -> str:
    return f"clg_{secrets.token_urlsafe(32)}"


def _digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
