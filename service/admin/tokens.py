"""Tokens for callers of the API. Only a hash of each is kept."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from sqlite3 import Row
from typing import Any

from collegium import limits
from collegium.access import CHAIR, EDITOR, ROLES, Caller
from collegium.errors import InputError, NotFoundError, UnauthenticatedError, require_choice, require_range
from collegium.notices import Notice
from collegium.reports.admin import Token
from collegium.service.admin.registry import now, registry
from collegium.service.data.changes import recorded
from collegium.service.workspace import Workspace


@recorded("create token", "{name}, {role} {conferences}{pools}")
def create_token(
    workspace: Workspace,
    name: str,
    role: str,
    conferences: Sequence[str] = (),
    days: float | None = None,
    pools: Sequence[str] = (),
) -> str:
    """Return the new token's secret, which cannot be shown again."""
    name, role, conferences = name.strip(), role.strip().lower(), [*map(str.strip, conferences)]
    pools = [*map(str.strip, pools)]
    require_choice("role", role, ROLES)
    for text in (name, *conferences, *pools):
        require_range("The length of a name", len(text), 1, limits.NAME_CHARACTERS)
    if (role == CHAIR) != bool(conferences):
        raise InputError(Notice("tokens.chair_needs_conference"))
    if (role == EDITOR) != bool(pools):
        raise InputError(Notice("tokens.editor_needs_pool"))
    if days is not None and not 0 < days <= limits.TOKEN_DAYS:
        raise InputError(Notice("tokens.bad_days", most=limits.TOKEN_DAYS, days=days))
    secret = _new_secret()
    row = _digest(secret), name, role, json.dumps(conferences or pools), now(), days and now(days)
    with registry(workspace.settings.home) as database:
        database.execute("DELETE FROM tokens WHERE name = ? AND digest IS NULL", [name])  # from a backup
        if not database.execute("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?, ?, ?, NULL)", row).rowcount:
            raise InputError(Notice("tokens.name_taken", name=name))
    return secret


@recorded("revoke token", "{name}")
def revoke_token(workspace: Workspace, name: str) -> None:
    with registry(workspace.settings.home) as database:
        revoke = "UPDATE tokens SET revoked = coalesce(revoked, ?) WHERE name = ?"
        if not database.execute(revoke, (now(), name.strip())).rowcount:
            raise NotFoundError(Notice("tokens.unknown", name=name))


def list_tokens(workspace: Workspace) -> list[Token]:
    with registry(workspace.settings.home) as database:
        rows = database.execute("SELECT name, role, conferences, created, expires, revoked FROM tokens")
        return [Token(**dict(row) | _scope(row)) for row in rows]


def has_tokens(workspace: Workspace) -> bool:
    """Revoked and expired tokens count, so that the server does not open to all when its last one ends."""
    with registry(workspace.settings.home) as database:
        return bool(workspace.settings.api_token or database.execute("SELECT 1 FROM tokens").fetchone())


def new_owner_token(workspace: Workspace) -> str | None:
    """A token for whoever serves a home that has none. It is not stored, so it ends with the server."""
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
        raise UnauthenticatedError(Notice("tokens.not_the_owners"))
    if not row:
        raise UnauthenticatedError(Notice("tokens.needed"))
    if row["revoked"] or (row["expires"] and row["expires"] <= now()):
        raise UnauthenticatedError(Notice("tokens.revoked" if row["revoked"] else "tokens.expired"))
    return Caller(f"token:{row['name']}", row["role"], *map(tuple, _scope(row).values()))


def _scope(token: Row) -> dict[str, Any]:
    """One column holds a chair's conferences or an editor's pools."""
    names, edits = json.loads(token["conferences"]), token["role"] == EDITOR
    return {"conferences": [] if edits else names, "pools": names if edits else []}


def _new_secret() -> str:
    return f"clg_{secrets.token_urlsafe(32)}"


def _digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
